find_package(CLI11 REQUIRED)
shackle_module(games USES tables maps server rules LINKS shackle::royale_server shackle::course_server shackle::factory_server shackle::race_server CLI11::CLI11)
set_source_files_properties(match_flags.cpp PROPERTIES COMPILE_DEFINITIONS SHACKLE_VERSION="${PROJECT_VERSION}")
