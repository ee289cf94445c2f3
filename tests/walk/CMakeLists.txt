find_package(SDL2 REQUIRED)
shackle_test(walk USES game royale_shared LINKS SDL2::SDL2 GLESv2)
