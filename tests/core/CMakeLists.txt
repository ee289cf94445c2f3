shackle_test(core USES core LINKS rapidcheck)
