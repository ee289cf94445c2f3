shackle_test(factory_screens USES factory_view shell)
