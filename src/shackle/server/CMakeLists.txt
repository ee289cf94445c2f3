shackle_module(server USES nav bots replication)
