arcfire_tests(common_base)
