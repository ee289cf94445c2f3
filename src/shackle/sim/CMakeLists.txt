shackle_module(sim USES core collision level movement gameplay)
