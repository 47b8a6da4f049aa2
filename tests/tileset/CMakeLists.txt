# scripts/update-docs runs this program. tests/maps checks that its picture is up to date.
if(TARGET arcfire)
  pkg_check_modules(zlib REQUIRED IMPORTED_TARGET zlib)
  arcfire_program(print_tileset client_game PkgConfig::zlib)
endif()
