find_package(CLI11 REQUIRED)
find_package(spdlog REQUIRED)
shackle_program(shackle-server USES games server http LINKS CLI11::CLI11 spdlog::spdlog)
