shackle_module(input USES core)
