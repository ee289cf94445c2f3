shackle_test(transport USES transport)
