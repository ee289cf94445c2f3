shackle_module(factory_world USES factory_shared render audio tables)
