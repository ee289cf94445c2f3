shackle_module(shell USES core tables sim replay client render audio input ui hud)
