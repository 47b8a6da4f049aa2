/* A thread that runs jobs one at a time, in order, so that slow work holds up nobody else. The
 * thread starts with the first job, and the queue has a limit. */
#pragma once

#include "common/base/base.h"

typedef struct JobQueue JobQueue;

/* It must free `data` if that is to be freed. */
typedef void Job(void *context, void *data);

typedef struct JobQueueDesc {
    void *context;
    size_t most_waiting;
    bool is_background; /* it gives way to every other thread */
    Job *chore;         /* if set, it runs with NULL each time that `chore_interval` has passed */
    Micros chore_interval;
} JobQueueDesc;

JobQueue *job_queue_create(JobQueueDesc desc);

/* Any thread may call it, and it never waits for a job. Gives false if the queue is full. */
bool job_queue_add(JobQueue *queue, Job *job, void *data);

/* The same, with a copy of the data for the job to free. */
bool job_queue_add_copy(JobQueue *queue, Job *job, const void *data, size_t size);

/* Returns once every job that was added has run. It accepts NULL. */
void job_queue_destroy(JobQueue *queue);
