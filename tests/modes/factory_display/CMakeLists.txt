shackle_test(factory_display USES factory_view)
