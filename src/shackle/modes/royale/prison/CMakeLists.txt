shackle_module(royale_prison USES core tables collision level)
