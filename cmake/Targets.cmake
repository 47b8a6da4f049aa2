# Compiler settings, and the two functions that turn a folder into a target.

set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

find_package(PkgConfig REQUIRED)

include_directories(${PROJECT_SOURCE_DIR})
add_compile_definitions(_GNU_SOURCE ARCFIRE_VERSION="${PROJECT_VERSION}")
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes
                    -Wmissing-prototypes -Wformat=2 -Wundef -Wvla)
if(ARCFIRE_WERROR)
  add_compile_options(-Werror)
endif()
if(ARCFIRE_LTO)
  include(CheckIPOSupported)
  check_ipo_supported(RESULT CMAKE_INTERPROCEDURAL_OPTIMIZATION)
endif()
if(ARCFIRE_SANITIZE)
  # GCC leaves float-cast-overflow out of "undefined".
  set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
  add_compile_options(${sanitizers} -O1 -fno-omit-frame-pointer)
  add_link_options(${sanitizers})
endif()

# A static library of every .c file in and below this folder except main.c, linked to the other
# arguments.
function(arcfire_library name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
  list(FILTER sources EXCLUDE REGEX "/main\\.c$")
  add_library(${name} STATIC ${sources})
  target_link_libraries(${name} PUBLIC ${ARGN})
endfunction()

# A program of this folder's main.c, linked to the other arguments.
function(arcfire_program name)
  add_executable(${name} main.c)
  target_link_libraries(${name} PRIVATE ${ARGN})
endfunction()
