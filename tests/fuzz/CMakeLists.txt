# One program for each *_fuzz.c. scripts/fuzz links them with libFuzzer. In any other build they are
# tests, which replay corpus/.
option(ARCFIRE_FUZZ "Link the fuzz targets with libFuzzer; scripts/fuzz sets this" OFF)
if(ARCFIRE_FUZZ)
  # Only paths through the product should make an input worth keeping.
  add_compile_options(-fno-sanitize=fuzzer-no-link)
  target_compile_options(test_support PRIVATE -fno-sanitize=fuzzer-no-link)
  # Tracing comparisons helps to get through a decoder. In these it only doubles the cost of a tick.
  foreach(library common_rules server_sim server_core)
    target_compile_options(${library} PRIVATE -fno-sanitize-coverage=trace-cmp)
  endforeach()
endif()

add_library(fuzz_support STATIC fuzz.c rogue.c script.c)
target_link_libraries(fuzz_support PUBLIC test_support common_net)

add_subdirectory(seeds)

file(GLOB sources CONFIGURE_DEPENDS *_fuzz.c)
foreach(source ${sources})
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE fuzz_support)
  if(ARCFIRE_FUZZ)
    target_link_options(${name} PRIVATE -fsanitize=fuzzer)
  else()
    string(REPLACE _fuzz "" folder ${name})
    file(GLOB corpus CONFIGURE_DEPENDS corpus/${folder}/*)
    target_sources(${name} PRIVATE run_corpus.c)
    add_test(NAME ${name} COMMAND ${name} ${corpus})
    set_tests_properties(${name} PROPERTIES LABELS fuzz TIMEOUT 300)
  endif()
endforeach()
target_sources(datagram_fuzz PRIVATE datagram_checks.c mock_socket.c)
