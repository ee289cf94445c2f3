shackle_program(bench-matches USES royale_server)
