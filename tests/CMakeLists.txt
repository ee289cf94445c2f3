find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

shackle_precompiled_header(shackle_test_pch <gmock/gmock.h> <gtest/gtest.h>)
target_link_libraries(shackle_test_pch PRIVATE GTest::gmock)

shackle_add_folders(* modes/*)
