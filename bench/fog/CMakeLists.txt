shackle_program(bench-fog USES royale_server)
target_include_directories(bench-fog PRIVATE ${PROJECT_SOURCE_DIR}/tests)
