shackle_test(collision USES collision)
