shackle_module(royale_island USES core tables collision level sim)
