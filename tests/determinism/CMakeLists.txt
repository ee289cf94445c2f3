# A program, not a GoogleTest: scripts/web_check.sh compares what it prints natively and under Node.
add_executable(determinism_scene factory_scene.cpp main.cpp race_scene.cpp scene_level.cpp scene_mode.cpp script.cpp)
set_target_properties(determinism_scene PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
target_include_directories(determinism_scene PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(determinism_scene PRIVATE shackle::factory_shared shackle::race_shared shackle::royale_shared shackle::tables)
target_precompile_headers(determinism_scene REUSE_FROM shackle_pch)

if(EMSCRIPTEN)
  target_link_options(determinism_scene PRIVATE -sENVIRONMENT=node -sNODERAWFS -sEXIT_RUNTIME)
else()
  add_test(NAME determinism.scene COMMAND determinism_scene ${PROJECT_SOURCE_DIR}/data)
  set_tests_properties(determinism.scene PROPERTIES LABELS determinism TIMEOUT 600)
endif()
