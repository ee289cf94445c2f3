shackle_test(render USES render LINKS SDL2 GLESv2 stb)
