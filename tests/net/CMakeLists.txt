shackle_test(net USES net)
