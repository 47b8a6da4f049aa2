# The page: the window's code as WebAssembly, and the files that load it. Only the Emscripten build
# reads this, and scripts/build-page runs that.
find_program(ESBUILD esbuild REQUIRED)

set(bridge ${PROJECT_SOURCE_DIR}/client/game/platform/web/bridge.js)
set_property(TARGET arcfire APPEND PROPERTY LINK_DEPENDS ${bridge})
# SDL's own JavaScript uses these without declaring that it does.
file(CONFIGURE OUTPUT sdl-needs.json CONTENT [=[["$autoResumeAudioContext", "$dynCall"]]=])
set(exports _main _malloc _free _web_frame _web_drop_sounds _web_typed_text _web_typed_composition
            _web_typed_backspace _web_typed_enter _web_dropped_file)
list(JOIN exports , exports)
target_link_options(arcfire PRIVATE
  --js-library=${bridge}
  -sDEFAULT_LIBRARY_FUNCS_TO_INCLUDE=@${CMAKE_CURRENT_BINARY_DIR}/sdl-needs.json
  -sEXPORTED_FUNCTIONS=${exports}
  -sEXPORTED_RUNTIME_METHODS=ccall
  -sMODULARIZE
  -sINVOKE_RUN=0
  -sENVIRONMENT=web
  -sFILESYSTEM=0
  -sALLOW_MEMORY_GROWTH
  # The Content-Security-Policy forbids eval.
  -sDYNAMIC_EXECUTION=0)

file(GLOB_RECURSE inputs CONFIGURE_DEPENDS src/*.js)
add_custom_command(
  OUTPUT assembled
  COMMAND ${CMAKE_COMMAND} -DESBUILD=${ESBUILD} -DPROGRAM=${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/arcfire
          -DLIBRARIES=${ARCFIRE_LIBRARIES_DIR}
          -DPAGE=${ARCFIRE_PAGE_DIR} -P ${CMAKE_CURRENT_SOURCE_DIR}/Assemble.cmake
  COMMAND ${CMAKE_COMMAND} -E touch assembled
  BYPRODUCTS ${ARCFIRE_PAGE_DIR}/index.html
  DEPENDS arcfire ${inputs} Assemble.cmake icon.svg index.html style.css
          ${PROJECT_SOURCE_DIR}/LICENSE
  COMMENT "Assembling the page")
add_custom_target(page ALL DEPENDS assembled)
