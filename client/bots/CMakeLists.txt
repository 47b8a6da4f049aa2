pkg_check_modules(libuv REQUIRED IMPORTED_TARGET libuv)
pkg_check_modules(jansson REQUIRED IMPORTED_TARGET jansson)
arcfire_library(client_bots client_core common_net PkgConfig::libuv PkgConfig::jansson)
arcfire_program(arcfire-bots client_bots)
