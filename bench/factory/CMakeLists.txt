shackle_program(bench-factory USES factory_server)
