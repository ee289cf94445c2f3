shackle_test(scale USES client royale_server transport)
