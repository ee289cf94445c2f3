shackle_module(server USES nav replication bots)
