# A project of its own, as yours would be:
#
#   cmake -S examples -B build/examples -DCMAKE_PREFIX_PATH=WHERE_SHACKLE_IS_INSTALLED
#   cmake -S examples -B build/examples -DSHACKLE_GIT_URL=URL [-DSHACKLE_GIT_TAG=COMMIT]
cmake_minimum_required(VERSION 3.25)
project(shackle_examples LANGUAGES CXX)
enable_testing()

set(SHACKLE_GIT_URL "" CACHE STRING "Fetches the library from here, in place of finding an installed one")
set(SHACKLE_GIT_TAG main CACHE STRING "The commit, tag or branch to fetch")
if(SHACKLE_GIT_URL)
  include(FetchContent)
  FetchContent_Declare(shackle GIT_REPOSITORY ${SHACKLE_GIT_URL} GIT_TAG ${SHACKLE_GIT_TAG})
  FetchContent_MakeAvailable(shackle)
else()
  find_package(shackle 0.1 REQUIRED COMPONENTS gameplay)
endif()

# Each example checks its own result, and exits with 1 if that is wrong.
function(example name)
  foreach(module IN LISTS ARGN)
    if(NOT TARGET ${module})
      message(STATUS "The example ${name} is left out: there is no ${module}")
      return()
    endif()
  endforeach()
  add_executable(${name} ${name}.cpp)
  target_link_libraries(${name} PRIVATE ${ARGN})
  add_test(NAME ${name} COMMAND ${name})
endfunction()

example(loot_and_zone shackle::gameplay)
example(rewind shackle::gameplay)
example(parkour shackle::parkour)
example(chain_and_sight shackle::gameplay)
example(behaviour_tree shackle::ai shackle::tables)
example(deck_and_track shackle::gameplay)
example(king_of_the_hill shackle::server shackle::client shackle::transport)
