# How modules, programs and tests are declared.

include(GNUInstallDirs)

shackle_find(common_targets missing glm fmt Threads)
if(missing)
  message(FATAL_ERROR "Every module of Shackle needs these packages, which were not found: ${missing}")
endif()

set(SHACKLE_COMMON_HEADERS
    <algorithm> <array> <cmath> <cstdint> <filesystem> <functional> <map> <memory> <optional> <span> <string>
    <string_view> <variant> <vector> <fmt/format.h> <glm/glm.hpp>)

# What every target compiles with, another project's too. One precompiled header can so serve all of this one's.
add_library(shackle_options INTERFACE)
target_include_directories(shackle_options INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src>
                           $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_compile_features(shackle_options INTERFACE cxx_std_20)
# A fused multiply-add rounds differently, and WebAssembly has none: prediction needs the same bits everywhere.
target_compile_options(shackle_options INTERFACE $<$<COMPILE_LANGUAGE:CXX>:-ffp-contract=off>)
target_link_libraries(shackle_options INTERFACE ${common_targets})

function(shackle_precompiled_header target)
  file(CONFIGURE OUTPUT ${CMAKE_CURRENT_BINARY_DIR}/${target}.cpp CONTENT "")
  add_library(${target} OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${target}.cpp)
  target_link_libraries(${target} PRIVATE shackle_options)
  target_precompile_headers(${target} PRIVATE ${SHACKLE_COMMON_HEADERS} ${ARGN})
endfunction()

shackle_precompiled_header(shackle_pch)

# shackle_module(NAME [FOLDER dir] [USES modules...] [NEEDS packages...] [BUILT_WITH packages...] [LINKS libraries...]
#                [HEADERS names...])
# Makes shackle::NAME from the sources in a folder (by default the current one). USES are the modules that it
# includes. The rest stay private to it: NEEDS and the header-only BUILT_WITH are names for `shackle_find`, and LINKS
# are targets. HEADERS are installed, and so are a promise. Without the programs, a module that lacks anything is left out.
function(shackle_module name)
  cmake_parse_arguments(arg "" "FOLDER" "USES;NEEDS;BUILT_WITH;LINKS;HEADERS" ${ARGN})
  shackle_find(needed missing ${arg_NEEDS})
  shackle_find(built_with missing_headers ${arg_BUILT_WITH})
  list(APPEND missing ${missing_headers})
  if(NOT SHACKLE_PROGRAMS)
    shackle_note_missing_modules(missing ${arg_USES})
  endif()
  list(JOIN missing ", " missing)
  if(missing AND SHACKLE_PROGRAMS)
    message(FATAL_ERROR "shackle::${name} needs ${missing}. scripts/packages.txt lists what to install.")
  elseif(missing)
    message(STATUS "shackle::${name} is left out: it needs ${missing}")
    return()
  endif()

  file(GLOB sources CONFIGURE_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/${arg_FOLDER}/*.cpp)
  add_library(shackle_${name} STATIC ${sources})
  add_library(shackle::${name} ALIAS shackle_${name})
  set_target_properties(shackle_${name} PROPERTIES EXPORT_NAME ${name} SHACKLE_USES "${arg_USES}"
                        SHACKLE_NEEDS "${arg_NEEDS}" SHACKLE_HEADERS "${arg_HEADERS}")
  list(TRANSFORM arg_USES PREPEND shackle::)
  target_link_libraries(shackle_${name} PUBLIC shackle_options ${arg_USES}
                        PRIVATE ${needed} ${arg_LINKS} "$<BUILD_INTERFACE:${built_with}>")
  if(NOT SHACKLE_PROGRAMS AND NOT SHACKLE_INSTALL)
    set_target_properties(shackle_${name} PROPERTIES EXCLUDE_FROM_ALL ON) # Only what is linked gets built.
  endif()
  if(SHACKLE_SANITIZE AND name IN_LIST SHACKLE_HOT_MODULES)
    target_compile_options(shackle_${name} PRIVATE -O1) # which the precompiled header, made at -O0, does not fit
  else()
    target_precompile_headers(shackle_${name} REUSE_FROM shackle_pch)
  endif()
endfunction()

# shackle_program(NAME [USES modules...] [LINKS libraries...])
# Makes bin/NAME from the sources in the current folder.
function(shackle_program name)
  cmake_parse_arguments(arg "" "" "USES;LINKS" ${ARGN})
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  list(TRANSFORM arg_USES PREPEND shackle::)
  add_executable(${name} ${sources})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
  target_link_libraries(${name} PRIVATE shackle_options ${arg_USES} ${arg_LINKS})
  target_precompile_headers(${name} REUSE_FROM shackle_pch)
endfunction()

# shackle_test(NAME [USES modules...] [LINKS libraries...])
# Makes NAME_test from the sources in the current folder, and registers its cases with CTest under label NAME.
function(shackle_test name)
  cmake_parse_arguments(arg "" "" "USES;LINKS" ${ARGN})
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  list(TRANSFORM arg_USES PREPEND shackle::)
  add_executable(${name}_test ${sources})
  set_target_properties(${name}_test PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
  target_include_directories(${name}_test PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  target_link_libraries(${name}_test PRIVATE shackle_options ${arg_USES} ${arg_LINKS} GTest::gmock GTest::gtest_main)
  target_precompile_headers(${name}_test REUSE_FROM shackle_test_pch)
  # Mesa's driver leaks, and is unloaded before a suppression could name it.
  if(GLESv2 IN_LIST arg_LINKS)
    set(leak_check ENVIRONMENT_MODIFICATION ASAN_OPTIONS=set:detect_leaks=0)
  endif()
  # Tests bake levels: keep those out of the user's own cache.
  gtest_discover_tests(${name}_test DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                       PROPERTIES LABELS ${name} TIMEOUT 600 ${leak_check}
                       ENVIRONMENT XDG_CACHE_HOME=${PROJECT_BINARY_DIR}/cache)
endfunction()

# Adds every folder under the current one that has a CMakeLists.txt, unless this build skips it.
function(shackle_add_folders)
  foreach(pattern IN LISTS ARGN)
    file(GLOB lists CONFIGURE_DEPENDS ${pattern}/CMakeLists.txt)
    foreach(list_file IN LISTS lists)
      cmake_path(GET list_file PARENT_PATH folder)
      cmake_path(GET folder FILENAME name)
      if(NOT name IN_LIST SHACKLE_SKIPPED_FOLDERS)
        add_subdirectory(${folder})
      endif()
    endforeach()
  endforeach()
endfunction()
