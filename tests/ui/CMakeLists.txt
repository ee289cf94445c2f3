shackle_test(ui USES ui)
