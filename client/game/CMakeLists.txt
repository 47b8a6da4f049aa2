# A host needs only the server and the bots, so the window's libraries are optional.
pkg_check_modules(window QUIET IMPORTED_TARGET sdl2>=2.0.18 SDL2_ttf>=2.0.18 SDL2_mixer fontconfig)
if(NOT window_FOUND)
  message(STATUS "Not building the arcfire window: it needs SDL2, SDL2_ttf, SDL2_mixer and fontconfig")
  return()
endif()
pkg_check_modules(jansson REQUIRED IMPORTED_TARGET jansson)

arcfire_library(client_game client_core common_net PkgConfig::window PkgConfig::jansson)
# SDL.h would bring in every x86 intrinsic, which makes each file several times slower to check.
target_compile_definitions(client_game PUBLIC SDL_DISABLE_IMMINTRIN_H)
include(${PROJECT_SOURCE_DIR}/cmake/Embed.cmake)
file(GLOB sheets CONFIGURE_DEPENDS assets/*.txt)
arcfire_embed(client_game ${sheets})
arcfire_program(arcfire client_game)
