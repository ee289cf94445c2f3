shackle_module(factory_layout USES factory_shared level tables)
