shackle_module(hud USES sim client render input ui)
