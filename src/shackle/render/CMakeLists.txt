shackle_module(render USES core tables collision level movement gameplay sim LINKS GLESv2 stb)
