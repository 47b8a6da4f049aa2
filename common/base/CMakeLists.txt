pkg_check_modules(inih REQUIRED IMPORTED_TARGET inih)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
arcfire_library(common_base PkgConfig::inih PkgConfig::utf8proc m)
