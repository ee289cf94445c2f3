shackle_module(movement USES core collision)
