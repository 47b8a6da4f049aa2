if(TARGET client_game)
  arcfire_tests(client_game test_support)
endif()
