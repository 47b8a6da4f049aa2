find_package(Threads REQUIRED)
arcfire_library(client_core protocol Threads::Threads)
# A browser gives WebAssembly a small stack, and overflowing it corrupts memory without a trap.
target_compile_options(client_core PRIVATE -Wframe-larger-than=6144)
