# Each *_test.py plays the page in Chromium, beside the desktop's window, and leaves logs, traces and
# screenshots in a folder of its name under this build folder.
if(NOT ARCFIRE_WEB OR NOT TARGET arcfire)
  return()
endif()
find_package(Python3 3.10 REQUIRED COMPONENTS Interpreter)

file(GLOB scripts CONFIGURE_DEPENDS *_test.py)
foreach(script ${scripts})
  get_filename_component(name ${script} NAME_WE)
  add_test(NAME ${name} COMMAND Python3::Interpreter -B ${script} ${PROJECT_BINARY_DIR}/bin
                                ${CMAKE_CURRENT_BINARY_DIR}/${name})
  # The sanitizers do not reach into the page, so CI runs these once. Without a graphics card, one
  # browser is all that a small machine can draw.
  set_tests_properties(${name} PROPERTIES LABELS "web;once" TIMEOUT 600 RESOURCE_LOCK browser)
endforeach()
