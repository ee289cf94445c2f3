shackle_test(nav USES nav)
