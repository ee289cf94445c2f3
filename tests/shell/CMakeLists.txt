shackle_test(shell USES shell server tables royale_shared)
