find_package(benchmark REQUIRED)
shackle_program(bench-ledges USES royale_island nav LINKS benchmark::benchmark)
target_include_directories(bench-ledges PRIVATE ${PROJECT_SOURCE_DIR}/tests)
