find_package(nlohmann_json REQUIRED)
# Its CMake package would also ask for a web server and a client, which only its other parts use.
find_library(SHACKLE_PROMETHEUS prometheus-cpp-core REQUIRED)
shackle_module(operation USES server http tables
               LINKS nlohmann_json::nlohmann_json ${SHACKLE_PROMETHEUS})
