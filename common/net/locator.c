#include "common/net/locator.h"

#include "common/base/bucket.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#define LOOK_UP_RATE ((Rate){SECOND, 1})

struct Locator {
    Endpoint endpoint;
    pthread_mutex_t lock;
    bool owned, looking; /* whichever ends last frees it */
    Bucket look_ups;
    LocatorState state;
    Address address;
    Problem problem;
};

Locator *locator_create(const Endpoint *endpoint, Micros now)
{
    Locator *locator = allocate(1, sizeof *locator);
    *locator = (Locator){.endpoint = *endpoint, .lock = PTHREAD_MUTEX_INITIALIZER, .owned = true};
    locator_refresh(locator, now);
    return locator;
}

static void unlock_or_free(Locator *locator)
{
    bool unused = !locator->owned && !locator->looking;
    pthread_mutex_unlock(&locator->lock);
    if (unused)
        free(locator);
}

void locator_destroy(Locator *locator)
{
    if (!locator)
        return;
    pthread_mutex_lock(&locator->lock);
    locator->owned = false;
    unlock_or_free(locator);
}

static void note_failure(Locator *locator, const Problem *problem)
{
    locator->problem = *problem;
    if (locator->state != LOCATOR_FOUND)
        locator->state = LOCATOR_FAILED;
}

static void *look_up(void *context)
{
    Locator *locator = context;
    Address address;
    Problem problem;
    bool found = endpoint_resolve(&locator->endpoint, &address, &problem);
    pthread_mutex_lock(&locator->lock);
    if (found) {
        locator->address = address;
        locator->state = LOCATOR_FOUND;
    } else {
        note_failure(locator, &problem);
    }
    locator->looking = false;
    unlock_or_free(locator);
    return NULL;
}

void locator_refresh(Locator *locator, Micros now)
{
    pthread_mutex_lock(&locator->lock);
    if (!locator->looking && bucket_take(&locator->look_ups, LOOK_UP_RATE, now)) {
        pthread_t thread;
        int error = pthread_create(&thread, NULL, look_up, locator);
        locator->looking = !error;
        if (error) {
            Problem problem;
            problem_set(&problem, "cannot start looking for the host (%s): try again",
                        strerror(error));
            note_failure(locator, &problem);
        } else {
            pthread_detach(thread);
        }
    }
    pthread_mutex_unlock(&locator->lock);
}

LocatorState locator_poll(Locator *locator, Address *address, Problem *problem)
{
    pthread_mutex_lock(&locator->lock);
    LocatorState state = locator->state;
    if (state == LOCATOR_FOUND)
        *address = locator->address;
    else if (state == LOCATOR_FAILED)
        *problem = locator->problem;
    pthread_mutex_unlock(&locator->lock);
    return state;
}
