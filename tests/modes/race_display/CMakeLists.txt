shackle_test(race_display USES race_world race_server)
