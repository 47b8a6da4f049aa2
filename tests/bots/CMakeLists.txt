arcfire_tests(client_bots)
