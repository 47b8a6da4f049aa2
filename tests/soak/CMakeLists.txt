arcfire_library(soak_parts test_support)
arcfire_program(simulated_soak soak_parts)
add_test(NAME simulated_soak COMMAND simulated_soak 0.8)
set_tests_properties(simulated_soak PROPERTIES LABELS soak TIMEOUT 300)
