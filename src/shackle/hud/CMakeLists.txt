shackle_module(hud USES sim replication client render audio input ui)
