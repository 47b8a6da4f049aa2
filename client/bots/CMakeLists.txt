pkg_check_modules(libuv REQUIRED IMPORTED_TARGET libuv)
arcfire_library(client_bots client_core common_net common_http PkgConfig::libuv)
arcfire_program(arcfire-bots client_bots)
