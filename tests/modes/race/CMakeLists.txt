shackle_test(race USES race_server)
