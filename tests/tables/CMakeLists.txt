shackle_test(tables USES tables)
