shackle_module(royale_server USES royale_shared royale_island royale_prison bots maps server tables)
