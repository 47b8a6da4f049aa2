# One program for each *_bench.c in this folder. They print times and judge nothing, so CTest does
# not run them.
file(GLOB sources CONFIGURE_DEPENDS *_bench.c)
foreach(source ${sources})
  get_filename_component(name ${source} NAME_WE)
  set(libraries test_support)
  if(name STREQUAL frame_bench)
    if(NOT TARGET game_support)
      continue()
    endif()
    set(libraries game_support)
  elseif(name STREQUAL replay_bench)
    set(libraries replay_support)
  endif()
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE ${libraries})
endforeach()

# The baseline shares no code with the game.
pkg_check_modules(enet REQUIRED IMPORTED_TARGET libenet)
add_executable(floor floor.c)
target_link_libraries(floor PRIVATE PkgConfig::enet)

add_library(slowdown MODULE slowdown.c)
target_include_directories(slowdown PRIVATE ${PROJECT_SOURCE_DIR})
set_target_properties(slowdown PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
