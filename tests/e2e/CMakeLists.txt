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
  # CI runs these only without the sanitizers, to stay short. Others cover the same code.
  set(labels e2e)
  if(name MATCHES "^(addresses|agones|bad_network|image_root|monitoring|records_kill|releases)_test"
     OR name MATCHES "^load_(gate|measures|shapes|websocket)_test"
     OR name MATCHES "^window_(campaign|community|controls|connection|own_game|screens|websocket)_test")
    list(APPEND labels once)
  endif()
  set_tests_properties(${name} PROPERTIES LABELS "${labels}" TIMEOUT 600 SKIP_RETURN_CODE 77
                                          ENVIRONMENT SANITIZED=$<BOOL:${ARCFIRE_SANITIZE}>)
endforeach()
