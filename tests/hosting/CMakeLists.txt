if(SHACKLE_SANITIZE)
  return() # They play in real time, which the sanitized server is too slow for.
endif()
find_package(Python3 REQUIRED COMPONENTS Interpreter)
foreach(name settings running fleet deploy)
  add_test(NAME hosting.${name} COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/${name}_test.py)
  set_tests_properties(hosting.${name} PROPERTIES LABELS hosting TIMEOUT 600
                       ENVIRONMENT "PROGRAMS=${PROJECT_BINARY_DIR}/bin;XDG_CACHE_HOME=${PROJECT_BINARY_DIR}/cache")
endforeach()
