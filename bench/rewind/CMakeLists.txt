shackle_program(bench-rewind USES client server tables royale_shared)
target_include_directories(bench-rewind PRIVATE ${PROJECT_SOURCE_DIR}/tests)
