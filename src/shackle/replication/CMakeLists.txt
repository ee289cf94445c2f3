shackle_module(replication USES sim net)
