pkg_check_modules(uv REQUIRED IMPORTED_TARGET libuv)
arcfire_library(server_app server_core server_data common_net common_http PkgConfig::uv)
arcfire_program(arcfire-server server_app)
