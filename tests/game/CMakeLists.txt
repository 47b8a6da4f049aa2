if(NOT TARGET client_game)
  return()
endif()

add_library(game_support STATIC allocations.c brawl.c studio.c)
target_link_libraries(game_support PUBLIC client_game test_support)
foreach(allocator malloc calloc realloc reallocarray strdup)
  target_link_options(game_support INTERFACE LINKER:--wrap=${allocator})
endforeach()

arcfire_tests(game_support)
