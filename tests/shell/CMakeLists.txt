find_package(SDL2 REQUIRED)
shackle_test(shell USES shell server tables royale_shared royale_view LINKS SDL2::SDL2 GLESv2)
