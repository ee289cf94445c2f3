shackle_module(client USES replication
               HEADERS client conversation)
