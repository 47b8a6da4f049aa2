pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
pkg_check_modules(zlib REQUIRED IMPORTED_TARGET zlib)
arcfire_library(protocol common_campaign PkgConfig::sodium PkgConfig::zlib)
