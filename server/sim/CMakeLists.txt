arcfire_library(server_sim common_rules)
file(GLOB enemies CONFIGURE_DEPENDS enemies/*.c)
target_sources(server_sim PRIVATE ${enemies})
