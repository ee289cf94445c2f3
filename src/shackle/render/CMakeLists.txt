shackle_module(render USES core tables collision level LINKS GLESv2 stb)
