shackle_module(royale_view USES royale_shared hud)
