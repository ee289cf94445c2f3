shackle_test(level USES level)
