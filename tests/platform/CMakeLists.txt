find_package(SDL2 REQUIRED)
shackle_test(platform USES input LINKS SDL2::SDL2)
target_sources(platform_test PRIVATE ${PROJECT_SOURCE_DIR}/src/apps/game/sdl_devices.cpp)
