#include "common/threads/job_queue.h"

#include "common/base/clock.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

enum { BACKGROUND_NICENESS = 10 };

typedef struct QueuedJob {
    Job *job;
    void *data;
    struct QueuedJob *next;
} QueuedJob;

struct JobQueue {
    JobQueueDesc desc;
    pthread_t thread;
    pthread_mutex_t lock;
    pthread_cond_t changed;
    bool running, closing;
    QueuedJob *first, *last;
    size_t waiting;
};

JobQueue *job_queue_create(JobQueueDesc desc)
{
    JobQueue *queue = allocate(1, sizeof *queue);
    queue->desc = desc;
    ASSERT(pthread_mutex_init(&queue->lock, NULL) == 0 &&
           pthread_cond_init(&queue->changed, NULL) == 0);
    return queue;
}

/* Gives false once the queue is closing and empty. */
static bool take(JobQueue *queue, Micros *next_chore, QueuedJob *taken)
{
    struct timespec deadline = {.tv_sec = (time_t)(*next_chore / SECOND) + 1};
    pthread_mutex_lock(&queue->lock);
    while (!queue->first && !queue->closing && clock_now() < *next_chore)
        pthread_cond_clockwait(&queue->changed, &queue->lock, CLOCK_MONOTONIC, &deadline);
    QueuedJob *first = queue->first;
    bool goes_on = first || !queue->closing;
    if (first) {
        *taken = *first;
        queue->first = first->next;
        queue->waiting--;
    } else {
        *taken = (QueuedJob){.job = queue->desc.chore};
        *next_chore = clock_now() + queue->desc.chore_interval;
    }
    pthread_mutex_unlock(&queue->lock);
    free(first);
    return goes_on;
}

static void *run(void *context)
{
    JobQueue *queue = context;
    /* Linux gives each thread a priority of its own. */
    if (queue->desc.is_background)
        setpriority(PRIO_PROCESS, (id_t)gettid(), BACKGROUND_NICENESS);
    Micros next_chore = queue->desc.chore ? clock_now() + queue->desc.chore_interval : NEVER;
    for (QueuedJob taken; take(queue, &next_chore, &taken);)
        taken.job(queue->desc.context, taken.data);
    return NULL;
}

bool job_queue_add(JobQueue *queue, Job *job, void *data)
{
    pthread_mutex_lock(&queue->lock);
    queue->running = queue->running || pthread_create(&queue->thread, NULL, run, queue) == 0;
    bool added = queue->running && queue->waiting < queue->desc.most_waiting;
    if (added) {
        QueuedJob *queued = allocate(1, sizeof *queued);
        *queued = (QueuedJob){job, data, NULL};
        *(queue->first ? &queue->last->next : &queue->first) = queued;
        queue->last = queued;
        queue->waiting++;
    }
    pthread_mutex_unlock(&queue->lock);
    pthread_cond_signal(&queue->changed);
    return added;
}

bool job_queue_add_copy(JobQueue *queue, Job *job, const void *data, size_t size)
{
    void *copy = memcpy(allocate(1, size), data, size);
    bool added = job_queue_add(queue, job, copy);
    if (!added)
        free(copy);
    return added;
}

void job_queue_destroy(JobQueue *queue)
{
    if (!queue)
        return;
    pthread_mutex_lock(&queue->lock);
    queue->closing = true;
    pthread_cond_signal(&queue->changed);
    pthread_mutex_unlock(&queue->lock);
    if (queue->running)
        pthread_join(queue->thread, NULL);
    pthread_cond_destroy(&queue->changed);
    pthread_mutex_destroy(&queue->lock);
    free(queue);
}
