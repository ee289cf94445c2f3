find_package(nlohmann_json REQUIRED)
shackle_test(lab USES lab LINKS nlohmann_json::nlohmann_json)
add_dependencies(lab_test shackle-lab)

if(NOT SHACKLE_SANITIZE) # It bakes every level afresh.
  add_test(NAME Lab.TheExampleModHasNoMistakes COMMAND shackle-lab check ${PROJECT_SOURCE_DIR}/examples/mods/moon)
  set_tests_properties(Lab.TheExampleModHasNoMistakes PROPERTIES LABELS lab TIMEOUT 600
                       ENVIRONMENT XDG_CACHE_HOME=${PROJECT_BINARY_DIR}/cache)
endif()

file(GLOB scenarios CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/scenarios/*.toml)
foreach(scenario IN LISTS scenarios)
  cmake_path(GET scenario STEM name)
  add_test(NAME Scenario.${name} COMMAND shackle-lab run ${scenario})
  set_tests_properties(Scenario.${name} PROPERTIES LABELS lab)
endforeach()
