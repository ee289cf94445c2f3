shackle_module(royale_server USES royale_shared royale_island bots server tables)
