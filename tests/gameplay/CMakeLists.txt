shackle_test(gameplay USES sim tables)
