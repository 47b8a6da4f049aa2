pkg_check_modules(enet REQUIRED IMPORTED_TARGET libenet>=1.3.17)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
find_library(WSLAY_LIBRARY wslay REQUIRED)
find_package(Threads REQUIRED)
arcfire_library(common_net common_options common_http PkgConfig::enet PkgConfig::sodium
                ${WSLAY_LIBRARY} Threads::Threads ${CMAKE_DL_LIBS})
