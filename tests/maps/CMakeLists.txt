arcfire_tests(test_support)

# Each *_test.py drives the real programs, as those in tests/e2e do.
find_package(Python3 3.10 REQUIRED COMPONENTS Interpreter)
file(GLOB scripts CONFIGURE_DEPENDS *_test.py)
foreach(script ${scripts})
  get_filename_component(name ${script} NAME_WE)
  if(name MATCHES "^window_" AND NOT TARGET arcfire)
    continue()
  endif()
  add_test(NAME ${name} COMMAND Python3::Interpreter -B ${script} ${PROJECT_BINARY_DIR}/bin
                                ${CMAKE_CURRENT_BINARY_DIR}/${name})
  set(labels maps e2e)
  # CI runs the others only without the sanitizers. The fuzzer's corpus covers the same code.
  if(NOT name STREQUAL map_hosting_test)
    list(APPEND labels once)
  endif()
  set_tests_properties(${name} PROPERTIES LABELS "${labels}" TIMEOUT 600 SKIP_RETURN_CODE 77
                                          ENVIRONMENT SANITIZED=$<BOOL:${ARCFIRE_SANITIZE}>)
endforeach()
