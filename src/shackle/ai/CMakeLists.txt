shackle_module(ai USES core collision)
