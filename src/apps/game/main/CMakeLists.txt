shackle_program(shackle USES game)
