shackle_test(replay USES replay client server tables royale_shared)
target_compile_definitions(replay_test PRIVATE SHACKLE_REPLAY_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}")
