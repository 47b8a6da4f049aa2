add_library(net_rig STATIC relay.c rig.c stranger.c)
target_link_libraries(net_rig PUBLIC common_net PkgConfig::cmocka)
arcfire_tests(net_rig server_app)
target_link_libraries(allocation_test PRIVATE client_bots)
