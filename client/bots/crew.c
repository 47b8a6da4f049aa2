#include "client/bots/crew.h"

#include "common/base/clock.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

typedef struct Worker {
    Swarm *swarm;
    pthread_t thread;
    bool running, dismissed;
    /* A mutex is not fair: a worker that never rests would take it back before a waiter woke. So
     * whoever wants the lock holds the queue while waiting for it. */
    pthread_mutex_t lock, queue;
} Worker;

struct Crew {
    Worker workers[MAX_THREADS];
    uint32_t count;
};

static Swarm *take(Worker *worker)
{
    pthread_mutex_lock(&worker->queue);
    pthread_mutex_lock(&worker->lock);
    pthread_mutex_unlock(&worker->queue);
    return worker->swarm;
}

static void give_back(Worker *worker)
{
    pthread_mutex_unlock(&worker->lock);
}

static void *work(void *context)
{
    Worker *worker = context;
    for (bool dismissed = false; !dismissed;) {
        Micros next = swarm_advance(take(worker));
        dismissed = worker->dismissed;
        give_back(worker);
        clock_sleep_until(next);
    }
    return NULL;
}

static bool hire(Crew *crew, const Plan *plan, Problem *problem)
{
    for (; crew->count < (uint32_t)plan->threads; crew->count++) {
        Worker *worker = &crew->workers[crew->count];
        worker->swarm = swarm_create(plan, crew->count, problem);
        if (!worker->swarm)
            return false;
        pthread_mutex_init(&worker->lock, NULL);
        pthread_mutex_init(&worker->queue, NULL);
    }
    return true;
}

static bool set_to_work(Crew *crew, Problem *problem)
{
    Micros now = clock_now();
    for (Worker *worker = crew->workers; worker < crew->workers + crew->count; worker++) {
        swarm_begin(worker->swarm, now);
        int error = pthread_create(&worker->thread, NULL, work, worker);
        if (error)
            return problem_set(problem, "cannot start a thread (%s): use fewer --threads.",
                               strerror(error));
        worker->running = true;
    }
    return true;
}

Crew *crew_create(const Plan *plan, Problem *problem)
{
    Crew *crew = allocate(1, sizeof *crew);
    if (hire(crew, plan, problem) && set_to_work(crew, problem))
        return crew;
    crew_destroy(crew);
    return NULL;
}

void crew_destroy(Crew *crew)
{
    for (Worker *worker = crew->workers; worker < crew->workers + crew->count; worker++) {
        take(worker);
        worker->dismissed = true;
        give_back(worker);
        if (worker->running)
            pthread_join(worker->thread, NULL);
        pthread_mutex_destroy(&worker->lock);
        pthread_mutex_destroy(&worker->queue);
        swarm_destroy(worker->swarm);
    }
    free(crew);
}

Headcount crew_call(Crew *crew, uint32_t count)
{
    Headcount headcount = {.wanted = count};
    for (Worker *worker = crew->workers; worker < crew->workers + crew->count; worker++) {
        swarm_call(take(worker), count, &headcount);
        give_back(worker);
    }
    for (Worker *worker = crew->workers; worker < crew->workers + crew->count; worker++) {
        swarm_hold_back(take(worker), headcount.leaving > 0);
        give_back(worker);
    }
    return headcount;
}

static void tell_all(Crew *crew, void (*order)(Swarm *swarm))
{
    for (Worker *worker = crew->workers; worker < crew->workers + crew->count; worker++) {
        order(take(worker));
        give_back(worker);
    }
}

void crew_revive(Crew *crew)
{
    tell_all(crew, swarm_revive);
}

void crew_hurry(Crew *crew)
{
    tell_all(crew, swarm_hurry);
}

void crew_hand_over(Crew *crew, Tally *tallies)
{
    for (Worker *worker = crew->workers; worker < crew->workers + crew->count; worker++) {
        swarm_hand_over(take(worker), tallies);
        give_back(worker);
    }
}
