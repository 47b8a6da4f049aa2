arcfire_library(digest_parts test_support)
arcfire_program(print_digests digest_parts)
add_test(NAME digest_test COMMAND sh -c "\"$0\" | diff -u \"$1\" -" $<TARGET_FILE:print_digests>
                                  ${PROJECT_SOURCE_DIR}/tests/fixtures/0.1.0/match-digests.txt)
set_tests_properties(digest_test PROPERTIES LABELS digest TIMEOUT 300)
