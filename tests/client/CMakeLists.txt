shackle_test(client USES client server transport tables royale_shared)
