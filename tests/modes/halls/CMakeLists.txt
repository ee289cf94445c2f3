shackle_test(halls USES factory_layout nav)
