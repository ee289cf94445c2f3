shackle_module(core)
