add_compile_definitions(SOURCE_DIR="${PROJECT_SOURCE_DIR}")
arcfire_tests(client_bots)
