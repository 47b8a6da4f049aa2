pkg_check_modules(jansson REQUIRED IMPORTED_TARGET jansson)
pkg_check_modules(sqlite REQUIRED IMPORTED_TARGET sqlite3)
arcfire_library(server_data server_model PkgConfig::jansson PkgConfig::sqlite)
