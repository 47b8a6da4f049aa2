pkg_check_modules(uv REQUIRED IMPORTED_TARGET libuv)
arcfire_library(server_app server_core server_data common_net common_http PkgConfig::uv)
arcfire_program(arcfire-server server_app)

# The page is compiled in, so that the server needs no files beside it.
set(page_source ${CMAKE_CURRENT_BINARY_DIR}/page/page.c)
set(page_settings -DFOLDER=${CMAKE_CURRENT_SOURCE_DIR}/web/no_page -DBUILT=false)
if(ARCFIRE_WEB)
  set(page_settings -DFOLDER=${ARCFIRE_PAGE_DIR} -DBUILT=true)
endif()
file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/page)
add_custom_target(
  embed_page BYPRODUCTS ${page_source} VERBATIM
  COMMAND ${CMAKE_COMMAND} ${page_settings} -DOUTPUT=${page_source} -P
          ${PROJECT_SOURCE_DIR}/cmake/EmbedPage.cmake)
if(ARCFIRE_WEB)
  add_dependencies(embed_page arcfire_page)
endif()
add_library(server_page STATIC ${page_source})
# The assembler reads the files, and link-time optimisation cannot see its labels.
set_property(TARGET server_page PROPERTY INTERPROCEDURAL_OPTIMIZATION OFF)
target_link_libraries(server_app PUBLIC server_page)
