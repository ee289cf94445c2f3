shackle_module(shell USES core tables sim client render audio input ui hud)
