shackle_module(race_view USES race_shared race_world hud tables audio)
shackle_add_folders(*)
