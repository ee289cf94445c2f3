find_package(nlohmann_json REQUIRED)
shackle_test(online USES games lab transport royale_shared factory_server race_server LINKS nlohmann_json::nlohmann_json)
