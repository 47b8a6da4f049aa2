pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
arcfire_library(common_base PkgConfig::utf8proc m)
