if(EMSCRIPTEN)
  set(platform web)
  set(platform_libraries "")
  pkg_check_modules(window REQUIRED IMPORTED_TARGET sdl2 fribidi libqrencode)
  # A static SDL_mixer has no pkg-config file. Its header is beside SDL's.
  target_link_libraries(PkgConfig::window INTERFACE ${ARCFIRE_LIBRARIES_DIR}/lib/libSDL2_mixer.a)
else()
  set(platform desktop)
  set(platform_libraries common_net common_options common_threads PkgConfig::desktop_fonts)
  # A host needs only the server and the bots, so the window's libraries are optional.
  pkg_check_modules(window QUIET IMPORTED_TARGET sdl2>=2.0.22 SDL2_mixer fribidi libqrencode)
  pkg_check_modules(desktop_fonts QUIET IMPORTED_TARGET SDL2_ttf>=2.20 fontconfig)
  if(NOT window_FOUND OR NOT desktop_fonts_FOUND)
    message(STATUS "Not building the arcfire window: it needs SDL2 2.0.22, SDL2_ttf 2.20, "
                   "SDL2_mixer, fontconfig, FriBidi and libqrencode")
    return()
  endif()
endif()
pkg_check_modules(jansson REQUIRED IMPORTED_TARGET jansson)

# The portable part is everything but the implementations in the subfolders of platform/.
file(GLOB_RECURSE portable_sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.c)
list(FILTER portable_sources EXCLUDE REGEX "^(platform/|main\\.c$)")
add_library(client_game STATIC ${portable_sources})
target_link_libraries(client_game PUBLIC client_core PkgConfig::window PkgConfig::jansson)
# SDL.h would bring in every x86 intrinsic, which makes each file several times slower to check.
target_compile_definitions(client_game PUBLIC SDL_DISABLE_IMMINTRIN_H)
include(${PROJECT_SOURCE_DIR}/cmake/Embed.cmake)
file(GLOB sheets CONFIGURE_DEPENDS assets/*.txt)
arcfire_embed(client_game ${sheets})

# A browser gives a program a small stack. The sanitizers pad every frame, so they are exempt.
if(NOT ARCFIRE_SANITIZE)
  set_source_files_properties(main.c ${portable_sources}
                              PROPERTIES COMPILE_OPTIONS -Wframe-larger-than=8192)
endif()

# The game calls the platform, and the platform uses the game's preferences and text helpers, so
# each of the two libraries links the other.
file(GLOB platform_sources CONFIGURE_DEPENDS platform/${platform}/*.c)
add_library(client_game_${platform} STATIC ${platform_sources})
target_link_libraries(client_game_${platform} PRIVATE client_game ${platform_libraries})
target_link_libraries(client_game INTERFACE client_game_${platform})
if(EMSCRIPTEN)
  # The join form parses addresses, and this is the one file of common/net that needs no socket.
  target_sources(client_game_web PRIVATE ${PROJECT_SOURCE_DIR}/common/net/endpoint.c)
endif()

arcfire_program(arcfire client_game)
