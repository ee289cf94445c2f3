shackle_module(replay USES replication compression)
