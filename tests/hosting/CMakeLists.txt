if(NOT TARGET game_support)
  return()
endif()
arcfire_tests(game_support common_net)

# It puts programs beside itself and takes them away again, so it has a folder of its own.
set_target_properties(local_server_test PROPERTIES
                      RUNTIME_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/local_server)
target_compile_definitions(local_server_test PRIVATE PROGRAMS="${PROJECT_BINARY_DIR}/bin")
add_dependencies(local_server_test arcfire-server arcfire-bots)
