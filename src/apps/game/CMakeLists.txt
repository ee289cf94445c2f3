find_package(SDL2 REQUIRED)
find_package(CLI11 REQUIRED)
shackle_program(shackle USES shell games server transport royale_view course_view factory_view LINKS SDL2::SDL2 CLI11::CLI11)
