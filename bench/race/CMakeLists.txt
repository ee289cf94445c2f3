shackle_program(bench-race USES race_server)
