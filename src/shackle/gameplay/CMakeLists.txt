shackle_module(gameplay USES core collision level movement)
