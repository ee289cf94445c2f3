shackle_test(server USES client server tables royale_shared)
