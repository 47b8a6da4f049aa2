# Each *_test.py drives the real programs, and leaves logs, traces and screenshots in a folder of
# its name under this build folder.
find_package(Python3 3.10 REQUIRED COMPONENTS Interpreter)

file(GLOB scripts CONFIGURE_DEPENDS *_test.py)
foreach(script ${scripts})
  get_filename_component(name ${script} NAME_WE)
  if(name MATCHES "^window_" AND NOT TARGET arcfire)
    continue()
  endif()
  add_test(NAME ${name} COMMAND Python3::Interpreter -B ${script} ${PROJECT_BINARY_DIR}/bin
                                ${CMAKE_CURRENT_BINARY_DIR}/${name})
  # One of these is several busy processes.
  set_tests_properties(${name} PROPERTIES LABELS e2e TIMEOUT 600 PROCESSORS 2
                                          ENVIRONMENT SANITIZED=$<BOOL:${ARCFIRE_SANITIZE}>)
endforeach()
