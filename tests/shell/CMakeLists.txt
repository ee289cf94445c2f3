shackle_test(shell USES shell)
