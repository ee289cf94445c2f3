cmake_minimum_required(VERSION 3.25)
project(shackle VERSION 0.1.0 LANGUAGES CXX)

option(SHACKLE_TESTS "Build the tests and benchmarks" ${PROJECT_IS_TOP_LEVEL})
option(SHACKLE_LAB "Build shackle-lab, which needs OpenGL ES and OpenAL to check models and sounds" ON)
option(SHACKLE_GAME "Build the game itself, which needs SDL as well" ON)
option(SHACKLE_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(SHACKLE_WERROR "Treat warnings as errors" ON)

# Folders that this build leaves out, by name. The server is always built, and the tests need everything.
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
include(cmake/targets.cmake)

add_subdirectory(src)
if(EMSCRIPTEN)
  add_subdirectory(tests/determinism)
elseif(SHACKLE_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(bench)
endif()

# Programs look for share/shackle beside their own folder, in a build as in an install.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/data ${PROJECT_BINARY_DIR}/share/shackle SYMBOLIC)
