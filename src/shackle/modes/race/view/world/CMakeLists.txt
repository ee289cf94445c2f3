shackle_module(race_world USES race_shared render audio tables)
