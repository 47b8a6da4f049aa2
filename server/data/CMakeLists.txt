pkg_check_modules(jansson REQUIRED IMPORTED_TARGET jansson)
pkg_check_modules(sqlite REQUIRED IMPORTED_TARGET sqlite3)
pkg_check_modules(map_formats REQUIRED IMPORTED_TARGET expat zlib libzstd)
arcfire_library(server_data server_model PkgConfig::jansson PkgConfig::sqlite
                PkgConfig::map_formats m)
