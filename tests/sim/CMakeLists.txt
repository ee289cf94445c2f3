shackle_test(sim USES sim tables)
