shackle_program(bench-chain USES client server tables royale_shared)
target_include_directories(bench-chain PRIVATE ${PROJECT_SOURCE_DIR}/tests)
