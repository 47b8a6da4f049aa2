arcfire_program(scripted_game sim_support)
add_test(NAME determinism_test COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/compare
                                       $<TARGET_FILE:scripted_game> ${CMAKE_CURRENT_BINARY_DIR}/builds)
set_tests_properties(determinism_test PROPERTIES LABELS "determinism;once" TIMEOUT 300 PROCESSORS 2)
