shackle_module(shell USES core tables sim replication replay client render audio input ui hud)
