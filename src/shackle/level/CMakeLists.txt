shackle_module(level USES core tables collision)
