shackle_module(collision USES core)
