find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(spdlog REQUIRED)
shackle_program(shackle-server USES games operation LINKS CLI11::CLI11 nlohmann_json::nlohmann_json spdlog::spdlog)
