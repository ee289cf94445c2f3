shackle_module(hud USES sim replication client render input ui)
