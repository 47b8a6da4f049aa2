pkg_check_modules(jansson REQUIRED IMPORTED_TARGET jansson)
arcfire_library(server_data protocol PkgConfig::jansson)
