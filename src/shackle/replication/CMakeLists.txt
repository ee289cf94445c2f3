shackle_module(replication USES sim net
               HEADERS greeting rooms)
