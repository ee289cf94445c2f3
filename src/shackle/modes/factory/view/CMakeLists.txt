shackle_module(factory_view USES factory_shared hud tables audio)
