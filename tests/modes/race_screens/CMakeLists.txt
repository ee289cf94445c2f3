find_package(SDL2 REQUIRED)
shackle_test(race_screens USES game race_view race_server LINKS SDL2::SDL2 GLESv2)
