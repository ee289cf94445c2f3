shackle_test(parkour USES parkour royale_island nav)
