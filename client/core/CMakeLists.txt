arcfire_library(client_core protocol)
