#include "client/bots/load/worker_pool.h"

#include "common/base/clock.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

typedef struct Worker {
    Worker *worker;
    pthread_t thread;
    bool running, dismissed;
    /* A mutex is not fair: a worker that never rests would take it back before a waiter woke. So
     * whoever wants the lock holds the queue while waiting for it. */
    pthread_mutex_t lock, queue;
} Worker;

struct WorkerPool {
    Worker workers[MAX_THREADS];
    uint32_t count;
};

static Worker *take(Worker *worker)
{
    pthread_mutex_lock(&worker->queue);
    pthread_mutex_lock(&worker->lock);
    pthread_mutex_unlock(&worker->queue);
    return worker->worker;
}

static void give_back(Worker *worker)
{
    pthread_mutex_unlock(&worker->lock);
}

static void *work(void *context)
{
    Worker *worker = context;
    for (bool dismissed = false; !dismissed;) {
        Micros next = worker_advance(take(worker));
        dismissed = worker->dismissed;
        give_back(worker);
        clock_sleep_until(next);
    }
    return NULL;
}

static bool hire(WorkerPool *workers, const Plan *plan, Problem *problem)
{
    for (; workers->count < (uint32_t)plan->threads; workers->count++) {
        Worker *worker = &workers->workers[workers->count];
        worker->worker = worker_create(plan, workers->count, problem);
        if (!worker->worker)
            return false;
        pthread_mutex_init(&worker->lock, NULL);
        pthread_mutex_init(&worker->queue, NULL);
    }
    return true;
}

static bool set_to_work(WorkerPool *workers, Problem *problem)
{
    Micros now = clock_now();
    for (Worker *worker = workers->workers; worker < workers->workers + workers->count; worker++) {
        worker_begin(worker->worker, now);
        int error = pthread_create(&worker->thread, NULL, work, worker);
        if (error)
            return problem_set(problem, "cannot start a thread (%s): use fewer --threads.",
                               strerror(error));
        worker->running = true;
    }
    return true;
}

WorkerPool *worker_pool_create(const Plan *plan, Problem *problem)
{
    WorkerPool *workers = allocate(1, sizeof *workers);
    if (hire(workers, plan, problem) && set_to_work(workers, problem))
        return workers;
    worker_pool_destroy(workers);
    return NULL;
}

void worker_pool_destroy(WorkerPool *workers)
{
    for (Worker *worker = workers->workers; worker < workers->workers + workers->count; worker++) {
        take(worker);
        worker->dismissed = true;
        give_back(worker);
        if (worker->running)
            pthread_join(worker->thread, NULL);
        pthread_mutex_destroy(&worker->lock);
        pthread_mutex_destroy(&worker->queue);
        worker_destroy(worker->worker);
    }
    free(workers);
}

Headcount worker_pool_call(WorkerPool *workers, uint32_t count)
{
    Headcount headcount = {.wanted = count};
    for (Worker *worker = workers->workers; worker < workers->workers + workers->count; worker++) {
        worker_call(take(worker), count, &headcount);
        give_back(worker);
    }
    for (Worker *worker = workers->workers; worker < workers->workers + workers->count; worker++) {
        worker_hold_back(take(worker), headcount.leaving > 0);
        give_back(worker);
    }
    return headcount;
}

static void tell_all(WorkerPool *workers, void (*order)(Worker *worker))
{
    for (Worker *worker = workers->workers; worker < workers->workers + workers->count; worker++) {
        order(take(worker));
        give_back(worker);
    }
}

void worker_pool_revive(WorkerPool *workers)
{
    tell_all(workers, worker_revive);
}

void worker_pool_hurry(WorkerPool *workers)
{
    tell_all(workers, worker_hurry);
}

void worker_pool_hand_over(WorkerPool *workers, Tally *tallies)
{
    for (Worker *worker = workers->workers; worker < workers->workers + workers->count; worker++) {
        worker_hand_over(take(worker), tallies);
        give_back(worker);
    }
}
