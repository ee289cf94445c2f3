find_package(SDL2 REQUIRED)
find_package(CLI11 REQUIRED)
# All of the game but its `main`, so that a test can run it in its own process.
shackle_module(game USES shell games server http views royale_view course_view factory_view race_view
               LINKS SDL2::SDL2 CLI11::CLI11)
shackle_add_folders(*)
