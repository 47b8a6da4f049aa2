/* The threads that serve the bots, with one worker each. The thread that directs the run serves
 * no bots, so a slow terminal or a full pipe delays none. Each function here calls the function
 * of the same name in worker.h on every worker, between two of that worker's slices. */
#pragma once

#include "client/bots/load/worker.h"

typedef struct WorkerPool WorkerPool;

/* NULL if the machine cannot give the sockets or the threads. No bot is wanted yet. */
WorkerPool *worker_pool_create(const Plan *plan, Problem *problem);
void worker_pool_destroy(WorkerPool *pool);

Headcount worker_pool_call(WorkerPool *pool, uint32_t count);
void worker_pool_retry_failed(WorkerPool *pool);
void worker_pool_hurry(WorkerPool *pool);
void worker_pool_collect(WorkerPool *pool, Measurements *measurements);
