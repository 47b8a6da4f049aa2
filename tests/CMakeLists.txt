pkg_check_modules(cmocka REQUIRED IMPORTED_TARGET cmocka)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)

# One test program for each *_test.c in this folder, labelled with the folder's name and linked to
# the arguments.
function(arcfire_tests)
  get_filename_component(label ${CMAKE_CURRENT_SOURCE_DIR} NAME)
  file(GLOB sources CONFIGURE_DEPENDS *_test.c)
  foreach(source ${sources})
    get_filename_component(name ${source} NAME_WE)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE PkgConfig::cmocka ${ARGN})
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES LABELS ${label} TIMEOUT 300)
  endforeach()
endfunction()

add_subdirectory(support)
add_subdirectory(unit)
add_subdirectory(net)
add_subdirectory(scenario)
add_subdirectory(determinism)
add_subdirectory(e2e)
add_subdirectory(game)
