pkg_check_modules(event REQUIRED IMPORTED_TARGET libevent_core libevent_extra)
pkg_check_modules(jansson REQUIRED IMPORTED_TARGET jansson)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
# The WebSocket handshake needs SHA-1, which libsodium leaves out.
pkg_check_modules(md REQUIRED IMPORTED_TARGET libmd)
find_package(Threads REQUIRED)
arcfire_library(common_http common_threads PkgConfig::event PkgConfig::jansson PkgConfig::sodium
                PkgConfig::md Threads::Threads)
