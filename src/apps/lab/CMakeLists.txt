find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
shackle_program(shackle-lab USES games lab http render audio hud shell rules views
                LINKS CLI11::CLI11 nlohmann_json::nlohmann_json)
