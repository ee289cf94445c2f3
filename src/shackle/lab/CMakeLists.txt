find_package(nlohmann_json REQUIRED)
shackle_module(lab USES tables nav sim net server client LINKS nlohmann_json::nlohmann_json)
