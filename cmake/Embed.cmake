# Compiles text files into a target, so that the program needs no files beside it. They become the
# table that client/game/assets/assets.h declares. Editing one makes the next build configure again.
function(arcfire_embed target)
  set(rows "")
  foreach(path ${ARGN})
    get_filename_component(name ${path} NAME)
    file(READ ${path} hex HEX)
    # Bytes, because ISO C promises only 4,095 characters in a string.
    string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes "${hex}")
    string(APPEND rows "    {\"${name}\", (const char[]){${bytes}0}},\n")
  endforeach()
  list(LENGTH ARGN count)
  set(source ${CMAKE_CURRENT_BINARY_DIR}/assets.c)
  file(CONFIGURE OUTPUT ${source} @ONLY CONTENT [[
#include "client/game/assets/assets.h"
const Asset assets[] = {
@rows@};
const size_t asset_count = @count@;
]])
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${ARGN})
  target_sources(${target} PRIVATE ${source})
endfunction()
