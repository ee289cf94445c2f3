shackle_test(online USES lab transport royale_shared factory_server race_server)
