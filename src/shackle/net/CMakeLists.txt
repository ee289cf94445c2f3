shackle_module(net USES core compression)
