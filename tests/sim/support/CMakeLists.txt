# Tests outside tests/sim set up their scenes through cheats.h, monkey.h and stage_rules.h, which
# need only sim.h.
arcfire_library(sim_support server_sim)
