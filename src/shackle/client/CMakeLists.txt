shackle_module(client USES replication)
