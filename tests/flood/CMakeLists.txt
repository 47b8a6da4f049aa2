arcfire_library(test_flood client_core common_net)
arcfire_program(flood test_flood)
