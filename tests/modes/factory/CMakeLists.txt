shackle_test(factory USES factory_server)
