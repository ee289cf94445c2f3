shackle_test(fog USES client server tables royale_shared royale_island)
