arcfire_tests(test_support client_bots)
# CI runs these long measurements only without the sanitizers.
set_property(TEST balance_test smoothness_test APPEND PROPERTY LABELS once)
