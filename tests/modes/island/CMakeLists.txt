shackle_test(island USES royale_island nav)
