shackle_test(stage USES render)
