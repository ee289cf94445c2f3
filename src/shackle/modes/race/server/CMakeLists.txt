shackle_module(race_server USES race_shared server tables)
