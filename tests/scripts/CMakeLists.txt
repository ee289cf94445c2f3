if(SHACKLE_SANITIZE)
  return() # They run nothing that is built here.
endif()
find_package(Python3 REQUIRED COMPONENTS Interpreter)
foreach(name setup layers links words)
  add_test(NAME scripts.${name} COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/${name}_test.py)
  set_tests_properties(scripts.${name} PROPERTIES LABELS scripts TIMEOUT 300)
endforeach()
