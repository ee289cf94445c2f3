cmake_minimum_required(VERSION 3.25)
project(shackle VERSION 0.1.0 DESCRIPTION "A multiplayer action game, and its library of gameplay systems" LANGUAGES CXX)

include(CMakeDependentOption)
option(SHACKLE_PROGRAMS "Build the server too, and not only those modules of the library whose packages are there"
       ${PROJECT_IS_TOP_LEVEL})
cmake_dependent_option(SHACKLE_TESTS "Build the tests and benchmarks" ON SHACKLE_PROGRAMS OFF)
cmake_dependent_option(SHACKLE_LAB "Build shackle-lab, which needs OpenGL ES and OpenAL to check models and sounds" ON
                       SHACKLE_PROGRAMS OFF)
cmake_dependent_option(SHACKLE_GAME "Build the game itself, which needs SDL as well" ON SHACKLE_PROGRAMS OFF)
option(SHACKLE_FUZZ "Build shackle-fuzz, which needs clang" OFF)
set(SHACKLE_SANITIZE "" CACHE STRING "The sanitizers to build with, as -fsanitize takes them")
option(SHACKLE_WERROR "Treat warnings as errors" ${SHACKLE_PROGRAMS})
option(SHACKLE_INSTALL "Have rules to install and to package" ${PROJECT_IS_TOP_LEVEL})

# The modules that other projects may use, each after those that it uses.
set(SHACKLE_LIBRARY core tables collision compression level movement gameplay ai parkour nav sim net bots maps
                    replication transport replay server client)

# Folders that this build leaves out, by name. The tests need everything.
set(SHACKLE_SKIPPED_FOLDERS web)
if(NOT SHACKLE_GAME AND NOT SHACKLE_TESTS)
  list(APPEND SHACKLE_SKIPPED_FOLDERS game)
  if(NOT SHACKLE_LAB)
    list(APPEND SHACKLE_SKIPPED_FOLDERS render audio input ui hud view shell views lab)
  endif()
endif()

include(cmake/compiler.cmake)
if(EMSCRIPTEN)
  include(cmake/web.cmake)
endif()
include(cmake/dependencies.cmake)
include(cmake/targets.cmake)

add_subdirectory(src)
if(EMSCRIPTEN)
  add_subdirectory(tests/determinism)
elseif(SHACKLE_TESTS)
  enable_testing()
  add_subdirectory(tests)
  if(NOT SHACKLE_SANITIZE)
    add_subdirectory(bench)
  endif()
endif()
if(SHACKLE_FUZZ)
  add_subdirectory(fuzz)
endif()

if(SHACKLE_PROGRAMS)
  # Programs look for share/shackle beside their own folder, in a build as in an install.
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/data ${PROJECT_BINARY_DIR}/share/shackle SYMBOLIC)
endif()

if(SHACKLE_INSTALL AND NOT EMSCRIPTEN)
  include(cmake/install_library.cmake)
  if(SHACKLE_PROGRAMS)
    add_subdirectory(packaging)
  endif()
endif()
