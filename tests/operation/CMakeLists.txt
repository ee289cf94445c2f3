find_package(nlohmann_json REQUIRED)
shackle_test(operation USES operation client royale_shared LINKS nlohmann_json::nlohmann_json)
