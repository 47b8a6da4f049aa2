# Run with `cmake -P` at build time. It writes OUTPUT, a C file that holds each file of FOLDER as it
# is and gzipped, as the table that server/app/web/page.h declares. BUILT is true or false.
file(GLOB paths ${FOLDER}/*)
get_filename_component(scratch ${OUTPUT} DIRECTORY)
set(data "")
set(rows "")
set(number 0)
foreach(path ${paths})
  get_filename_component(name ${path} NAME)
  file(SHA256 ${path} hash)
  string(SUBSTRING ${hash} 0 20 hash)
  set(gzipped ${scratch}/${hash}.gz)
  if(NOT EXISTS ${gzipped})
    execute_process(COMMAND gzip -9 --no-name INPUT_FILE ${path} OUTPUT_FILE ${gzipped}.part
                    COMMAND_ERROR_IS_FATAL ANY)
    file(RENAME ${gzipped}.part ${gzipped})
  endif()
  file(SIZE ${path} size)
  file(SIZE ${gzipped} gzipped_size)
  string(APPEND data "EMBED(page_${number}, \"${path}\");\n"
                     "EMBED(page_${number}_gzipped, \"${gzipped}\");\n")
  string(APPEND rows "    {\"${name}\", \"${hash}\", page_${number}, page_${number}_gzipped, "
                     "${size}, ${gzipped_size}},\n")
  math(EXPR number "${number} + 1")
endforeach()

# The file is rewritten only when a hash changes.
file(CONFIGURE OUTPUT ${OUTPUT} @ONLY CONTENT [[
#include "server/app/web/page.h"
#define EMBED(name, path) \
    __asm__(".pushsection .rodata\n" #name ": .incbin \"" path "\"\n.popsection"); \
    extern const uint8_t name[] __attribute__((visibility("hidden")))
@data@
const SiteFile page_files[] = {
@rows@};
const size_t page_file_count = @number@;
const bool page_is_built = @BUILT@;
]])
