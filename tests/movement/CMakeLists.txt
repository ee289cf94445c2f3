shackle_test(movement USES movement)
