/* The threads that serve the bots, one swarm each. The thread that directs the run serves none, so
 * a slow terminal or a full pipe delays no bot. Each call here is the swarm's function of the same
 * name, made on every swarm between two of its slices. */
#pragma once

#include "client/bots/load/worker.h"

typedef struct WorkerPool WorkerPool;

/* NULL if the machine cannot give the sockets or the threads. No bot is wanted yet. */
WorkerPool *worker_pool_create(const Plan *plan, Problem *problem);
void worker_pool_destroy(WorkerPool *workers);

Headcount worker_pool_call(WorkerPool *workers, uint32_t count);
void worker_pool_revive(WorkerPool *workers);
void worker_pool_hurry(WorkerPool *workers);
void worker_pool_hand_over(WorkerPool *workers, Tally *tallies);
