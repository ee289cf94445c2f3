shackle_module(hud USES sim render input ui)
