shackle_module(race_view USES race_shared hud tables audio LINKS $<TARGET_NAME_IF_EXISTS:shackle::race_world>)
shackle_add_folders(*)
