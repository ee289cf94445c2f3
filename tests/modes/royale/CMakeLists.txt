shackle_test(royale USES royale_server)
