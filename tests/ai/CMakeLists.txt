shackle_test(ai USES ai tables level)
