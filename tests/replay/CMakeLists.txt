add_library(replay_support STATIC recorded_game.c)
target_link_libraries(replay_support PUBLIC test_support client_bots)
arcfire_tests(replay_support)
# CI runs this long one only without the sanitizers.
set_property(TEST replay_run_test APPEND PROPERTY LABELS once)
target_compile_definitions(replay_test PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}")
