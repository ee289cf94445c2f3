shackle_test(input USES input)
