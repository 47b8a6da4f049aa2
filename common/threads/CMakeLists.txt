find_package(Threads REQUIRED)
arcfire_library(common_threads common_base Threads::Threads)
