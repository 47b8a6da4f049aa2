# A script that puts the page's finished files in the folder PAGE, and removes any others. Every
# file but index.html has a hash of its content in its name, so a browser may keep it for ever. A
# file that has not changed is not touched.
cmake_minimum_required(VERSION 3.22)

set(source ${CMAKE_CURRENT_LIST_DIR})
set(scratch ${CMAKE_CURRENT_BINARY_DIR})
set(published index.html)
file(MAKE_DIRECTORY ${PAGE})

# Sets `variable` to the name under which the file is served.
function(publish variable path)
  file(SHA256 ${path} hash)
  string(SUBSTRING ${hash} 0 12 hash)
  cmake_path(GET path STEM stem)
  cmake_path(GET path EXTENSION extension)
  set(name ${stem}-${hash}${extension})
  file(COPY_FILE ${path} ${PAGE}/${name} ONLY_IF_DIFFERENT)
  set(${variable} ${name} PARENT_SCOPE)
  set(published ${published} ${name} PARENT_SCOPE)
endfunction()

function(add_licence title text)
  string(REPEAT "=" 80 rule)
  file(APPEND ${scratch}/licences.txt "\n${rule}\n${title}\n${rule}\n\n${text}")
endfunction()

file(WRITE ${scratch}/licences.txt "The licences of Arcfire and of the software in this page.\n")
file(READ ${source}/../../LICENSE text)
add_licence(Arcfire "${text}")
file(GLOB notices RELATIVE ${LIBRARIES}/licences ${LIBRARIES}/licences/*)
foreach(library ${notices})
  file(READ ${LIBRARIES}/licences/${library} text)
  add_licence(${library} "${text}")
endforeach()
publish(licences ${scratch}/licences.txt)

# libsodium falls back on Node's crypto module, in a branch that a browser never takes.
execute_process(
  COMMAND ${ESBUILD} ${source}/src/main.js --bundle --minify --target=es2018 --log-level=error
          --alias:arcfire-program=${PROGRAM}.js --external:crypto
          "--banner:js=// The licences are in ${licences}." --outfile=${scratch}/arcfire.js
  COMMAND_ERROR_IS_FATAL ANY)
publish(script ${scratch}/arcfire.js)
publish(program ${PROGRAM}.wasm)
publish(style ${source}/style.css)
publish(icon ${source}/icon.svg)
file(SIZE ${PROGRAM}.wasm program_bytes)
configure_file(${source}/index.html ${PAGE}/index.html @ONLY)

file(GLOB stale RELATIVE ${PAGE} ${PAGE}/*)
list(REMOVE_ITEM stale ${published})
foreach(name ${stale})
  file(REMOVE ${PAGE}/${name})
endforeach()
