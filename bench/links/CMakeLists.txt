shackle_program(bench-links USES royale_server)
