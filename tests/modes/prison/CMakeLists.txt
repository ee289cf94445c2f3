shackle_test(prison USES royale_prison nav gameplay)
