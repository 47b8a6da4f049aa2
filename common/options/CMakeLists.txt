pkg_check_modules(inih REQUIRED IMPORTED_TARGET inih)
arcfire_library(common_options common_base PkgConfig::inih)
