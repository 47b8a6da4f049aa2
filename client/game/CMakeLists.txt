# A host needs only the server and the bots, so the window's libraries are optional.
pkg_check_modules(window QUIET IMPORTED_TARGET sdl2>=2.0.18 SDL2_ttf>=2.0.18 fontconfig)
if(NOT window_FOUND)
  message(STATUS "Not building the arcfire window: it needs SDL2, SDL2_ttf and fontconfig")
  return()
endif()
pkg_check_modules(jansson REQUIRED IMPORTED_TARGET jansson)

arcfire_library(client_game client_core common_net PkgConfig::window PkgConfig::jansson)
arcfire_program(arcfire client_game)
