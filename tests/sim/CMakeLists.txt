# These are the only tests that see inside the simulation. Others set up their scenes through
# cheats.h, monkey.h and stage_rules.h, which need only sim.h.
add_library(sim_support STATIC cheats.c monkey.c stage.c stage_rules.c world_audit.c)
target_link_libraries(sim_support PUBLIC server_sim)
arcfire_tests(sim_support)
