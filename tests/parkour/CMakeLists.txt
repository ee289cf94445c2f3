shackle_test(parkour USES royale_island nav)
