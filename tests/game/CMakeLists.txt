if(NOT TARGET client_game)
  return()
endif()

add_library(game_support STATIC brawl.c offscreen_game.c)
target_link_libraries(game_support PUBLIC client_game client_bots test_support allocation_counter)

arcfire_tests(game_support)
target_compile_definitions(font_test PRIVATE
                           NO_FONTS_CONFIG="${CMAKE_CURRENT_SOURCE_DIR}/no_fonts.conf")

# Its objects are linked first, so its platform functions are used in place of the desktop's.
add_library(fake_page OBJECT fake_page.c page_layout.c)
target_link_libraries(fake_page PRIVATE game_support PkgConfig::cmocka)
foreach(test controls_test gamepad_test link_flow_test page_screens_test room_screens_test
             touch_play_test)
  target_link_libraries(${test} PRIVATE fake_page)
endforeach()

add_library(campaign_page OBJECT campaign_page.c)
target_link_libraries(campaign_page PRIVATE game_support PkgConfig::cmocka)
foreach(test bests_test campaign_controls_test campaign_nonsense_test campaign_screens_test
             replay_viewer_test)
  target_link_libraries(${test} PRIVATE campaign_page fake_page)
endforeach()
target_compile_definitions(bests_test PRIVATE
                           BESTS_FIXTURE="${PROJECT_SOURCE_DIR}/tests/fixtures/bests-1.json")
foreach(test playhead_test replay_viewer_test)
  target_compile_definitions(${test} PRIVATE
    REPLAY_FIXTURE="${PROJECT_SOURCE_DIR}/tests/fixtures/formats/version-1.arcreplay")
endforeach()

add_library(community_page OBJECT community_page.c)
target_link_libraries(community_page PRIVATE game_support PkgConfig::cmocka)
set(community_tests arrival_screens_test leaderboard_screens_test moderation_screens_test
                    room_type_screens_test)
foreach(test ${community_tests})
  target_link_libraries(${test} PRIVATE community_page campaign_page fake_page)
endforeach()

# CI draws these many frames only without the sanitizers.
set_property(TEST campaign_screens_test ${community_tests} APPEND PROPERTY LABELS once)
