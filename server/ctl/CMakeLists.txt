arcfire_library(server_ctl server_data common_net common_http)
arcfire_program(arcfire-ctl server_ctl)
