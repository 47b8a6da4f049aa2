find_package(Python3 3.10 REQUIRED COMPONENTS Interpreter)
add_test(NAME container_test COMMAND Python3::Interpreter -B
                                     ${CMAKE_CURRENT_SOURCE_DIR}/container_test.py ${PROJECT_BINARY_DIR}/bin)
set_tests_properties(container_test PROPERTIES LABELS "container;once" TIMEOUT 2400 PROCESSORS 2
                                               SKIP_RETURN_CODE 77)

# The sanitizers need /proc, which the image's file system lacks.
if(NOT ARCFIRE_SANITIZE)
  add_test(NAME image_root_test
           COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/image_root_test.py
                   ${PROJECT_BINARY_DIR}/bin)
  set_tests_properties(image_root_test PROPERTIES LABELS image TIMEOUT 120 SKIP_RETURN_CODE 77)
endif()
