shackle_test(hud USES hud royale_view)
