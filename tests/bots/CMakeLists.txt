shackle_test(bots USES bots royale_server)
