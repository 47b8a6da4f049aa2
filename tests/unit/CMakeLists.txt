arcfire_tests(test_support)
