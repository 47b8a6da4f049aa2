/* The threads that serve the bots, one swarm each. The thread that directs the run serves none, so
 * a slow terminal or a full pipe delays no bot. Each call here is the swarm's function of the same
 * name, made on every swarm between two of its slices. */
#pragma once

#include "client/bots/swarm.h"

typedef struct Crew Crew;

/* NULL if the machine cannot give the sockets or the threads. No bot is wanted yet. */
Crew *crew_create(const Plan *plan, Problem *problem);
void crew_destroy(Crew *crew);

Headcount crew_call(Crew *crew, uint32_t count);
void crew_revive(Crew *crew);
void crew_hurry(Crew *crew);
void crew_hand_over(Crew *crew, Tally *tallies);
