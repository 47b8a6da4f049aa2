arcfire_library(server_core server_sim server_model)

# Only this generator links ICU. The server gets the table that it writes.
pkg_check_modules(icu REQUIRED IMPORTED_TARGET icu-i18n icu-uc)
add_executable(make_confusables names/generator/main.c)
target_link_libraries(make_confusables PRIVATE PkgConfig::icu)
set_property(TARGET make_confusables PROPERTY RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
add_custom_command(OUTPUT confusables.c COMMAND make_confusables confusables.c
                   DEPENDS make_confusables)
target_sources(server_core PRIVATE confusables.c)
