#include "client/bots/load/worker_pool.h"

#include "common/base/clock.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

typedef struct WorkerThread {
    Worker *worker;
    pthread_t id;
    bool running, stopping;
    /* A mutex is not fair: a worker that never rests would take it back before a waiter woke. So
     * whoever wants the lock holds the queue while waiting for it. */
    pthread_mutex_t lock, queue;
} WorkerThread;

struct WorkerPool {
    WorkerThread threads[MAX_THREADS];
    uint32_t count;
};

static Worker *lock_worker(WorkerThread *thread)
{
    pthread_mutex_lock(&thread->queue);
    pthread_mutex_lock(&thread->lock);
    pthread_mutex_unlock(&thread->queue);
    return thread->worker;
}

static void unlock_worker(WorkerThread *thread)
{
    pthread_mutex_unlock(&thread->lock);
}

static void *thread_main(void *context)
{
    WorkerThread *thread = context;
    for (bool stopping = false; !stopping;) {
        Micros next = worker_advance(lock_worker(thread));
        stopping = thread->stopping;
        unlock_worker(thread);
        clock_sleep_until(next);
    }
    return NULL;
}

static bool create_workers(WorkerPool *pool, const Plan *plan, Problem *problem)
{
    for (; pool->count < (uint32_t)plan->threads; pool->count++) {
        WorkerThread *thread = &pool->threads[pool->count];
        thread->worker = worker_create(plan, pool->count, problem);
        if (!thread->worker)
            return false;
        pthread_mutex_init(&thread->lock, NULL);
        pthread_mutex_init(&thread->queue, NULL);
    }
    return true;
}

static bool start_threads(WorkerPool *pool, Problem *problem)
{
    Micros now = clock_now();
    for (WorkerThread *thread = pool->threads; thread < pool->threads + pool->count; thread++) {
        worker_begin(thread->worker, now);
        int error = pthread_create(&thread->id, NULL, thread_main, thread);
        if (error)
            return problem_set(problem, "cannot start a thread (%s): use fewer --threads.",
                               strerror(error));
        thread->running = true;
    }
    return true;
}

WorkerPool *worker_pool_create(const Plan *plan, Problem *problem)
{
    WorkerPool *pool = allocate(1, sizeof *pool);
    if (create_workers(pool, plan, problem) && start_threads(pool, problem))
        return pool;
    worker_pool_destroy(pool);
    return NULL;
}

void worker_pool_destroy(WorkerPool *pool)
{
    for (WorkerThread *thread = pool->threads; thread < pool->threads + pool->count; thread++) {
        lock_worker(thread);
        thread->stopping = true;
        unlock_worker(thread);
        if (thread->running)
            pthread_join(thread->id, NULL);
        pthread_mutex_destroy(&thread->lock);
        pthread_mutex_destroy(&thread->queue);
        worker_destroy(thread->worker);
    }
    free(pool);
}

Headcount worker_pool_call(WorkerPool *pool, uint32_t count)
{
    Headcount headcount = {0};
    for (WorkerThread *thread = pool->threads; thread < pool->threads + pool->count; thread++) {
        worker_call(lock_worker(thread), count, &headcount);
        unlock_worker(thread);
    }
    for (WorkerThread *thread = pool->threads; thread < pool->threads + pool->count; thread++) {
        worker_hold_back(lock_worker(thread), headcount.leaving > 0);
        unlock_worker(thread);
    }
    return headcount;
}

static void for_each_worker(WorkerPool *pool, void (*action)(Worker *worker))
{
    for (WorkerThread *thread = pool->threads; thread < pool->threads + pool->count; thread++) {
        action(lock_worker(thread));
        unlock_worker(thread);
    }
}

void worker_pool_retry_failed(WorkerPool *pool)
{
    for_each_worker(pool, worker_retry_failed);
}

void worker_pool_hurry(WorkerPool *pool)
{
    for_each_worker(pool, worker_hurry);
}

void worker_pool_collect(WorkerPool *pool, Measurements *measurements)
{
    for (WorkerThread *thread = pool->threads; thread < pool->threads + pool->count; thread++) {
        worker_collect(lock_worker(thread), measurements);
        unlock_worker(thread);
    }
}
