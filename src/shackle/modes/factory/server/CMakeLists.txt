shackle_module(factory_server USES factory_shared factory_layout ai bots server tables)
