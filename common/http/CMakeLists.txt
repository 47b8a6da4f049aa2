pkg_check_modules(event REQUIRED IMPORTED_TARGET libevent_core libevent_extra)
pkg_check_modules(jansson REQUIRED IMPORTED_TARGET jansson)
find_package(Threads REQUIRED)
arcfire_library(common_http common_base PkgConfig::event PkgConfig::jansson Threads::Threads)
