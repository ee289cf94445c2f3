shackle_test(ui USES ui LINKS SDL2 GLESv2)
