find_package(CLI11 REQUIRED)
shackle_program(shackle-lab USES games lab http render audio hud factory_view race_view LINKS CLI11::CLI11)
