find_package(nlohmann_json REQUIRED)
shackle_program(bench-server USES royale_server transport LINKS nlohmann_json::nlohmann_json)
target_include_directories(bench-server PRIVATE ${PROJECT_SOURCE_DIR}/tests)
