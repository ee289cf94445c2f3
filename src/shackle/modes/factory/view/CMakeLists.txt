shackle_module(factory_view USES factory_shared factory_world hud tables audio)
shackle_add_folders(*)
