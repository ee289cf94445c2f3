shackle_module(bots USES nav sim)
