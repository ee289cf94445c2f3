cmake_minimum_required(VERSION 3.25)
project(shackle VERSION 0.1.0 LANGUAGES CXX)

option(SHACKLE_TESTS "Build the tests and benchmarks" ${PROJECT_IS_TOP_LEVEL})
option(SHACKLE_WERROR "Treat warnings as errors" ON)

include(cmake/compiler.cmake)
include(cmake/targets.cmake)

add_subdirectory(src)
if(SHACKLE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()

# Programs look for share/shackle beside their own folder, in a build as in an install.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/data ${PROJECT_BINARY_DIR}/share/shackle SYMBOLIC)
