# Connects the two builds that the browser's page takes. The native one runs scripts/build-page,
# which configures this same tree again with Emscripten.

set(ARCFIRE_PAGE_DIR ${PROJECT_SOURCE_DIR}/build/web/page)
set(ARCFIRE_LIBRARIES_DIR ${PROJECT_SOURCE_DIR}/build/web/libraries)

if(EMSCRIPTEN)
  # pkg-config must find the libraries that were built for WebAssembly, and none of the system's.
  set(ENV{PKG_CONFIG_LIBDIR} ${ARCFIRE_LIBRARIES_DIR}/lib/pkgconfig)
  set(ENV{PKG_CONFIG_PATH} "")
  set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY BOTH)
elseif(ARCFIRE_WEB)
  add_custom_target(arcfire_page
    COMMAND ${PROJECT_SOURCE_DIR}/scripts/build-page $<$<BOOL:${ARCFIRE_WERROR}>:--werror>
    COMMAND_EXPAND_LISTS USES_TERMINAL)
endif()
