find_package(nlohmann_json REQUIRED)
shackle_test(programs USES tables LINKS nlohmann_json::nlohmann_json stb)
target_compile_definitions(programs_test PRIVATE SHACKLE_PROGRAMS="${PROJECT_BINARY_DIR}/bin")
add_dependencies(programs_test shackle shackle-server shackle-lab)
