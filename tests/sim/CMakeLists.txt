# These are the only tests that see inside the simulation.
add_subdirectory(support)
arcfire_tests(sim_support)
target_link_libraries(drawn_map_test PRIVATE test_support)
