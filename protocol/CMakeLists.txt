pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
arcfire_library(protocol common_campaign PkgConfig::sodium)
