arcfire_tests(test_support client_bots)
# CI runs these long measurements only without the sanitizers.
set_property(TEST balance_test links_test smoothness_test APPEND PROPERTY LABELS once)
set_property(TEST campaign_link_test APPEND PROPERTY LABELS once)
target_link_libraries(campaign_link_test PRIVATE allocation_counter)
