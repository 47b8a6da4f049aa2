arcfire_program(print_configuration server_app)
add_test(NAME configuration_page_test
         COMMAND sh -c "\"$0\" | diff -u \"$1\" - || ! echo 'Run scripts/update-docs.'"
                 $<TARGET_FILE:print_configuration> ${PROJECT_SOURCE_DIR}/docs/configuration.md)
set_tests_properties(configuration_page_test PROPERTIES LABELS docs)
