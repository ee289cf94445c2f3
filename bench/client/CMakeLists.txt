find_package(SDL2 REQUIRED)
shackle_program(bench-client USES game LINKS SDL2::SDL2 GLESv2)
target_include_directories(bench-client PRIVATE ${PROJECT_SOURCE_DIR}/tests)
