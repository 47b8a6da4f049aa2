#include "common/net/resolver.h"

#include "common/base/token_bucket.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#define LOOK_UP_RATE ((Rate){SECOND, 1})

struct Resolver {
    Endpoint endpoint;
    pthread_mutex_t lock;
    bool owned, looking; /* whichever ends last frees it */
    TokenBucket look_ups;
    ResolverState state;
    Address address;
    Problem problem;
};

Resolver *resolver_create(const Endpoint *endpoint, Micros now)
{
    Resolver *resolver = allocate(1, sizeof *resolver);
    *resolver = (Resolver){.endpoint = *endpoint, .lock = PTHREAD_MUTEX_INITIALIZER, .owned = true};
    resolver_refresh(resolver, now);
    return resolver;
}

static void unlock_or_free(Resolver *resolver)
{
    bool unused = !resolver->owned && !resolver->looking;
    pthread_mutex_unlock(&resolver->lock);
    if (unused)
        free(resolver);
}

void resolver_destroy(Resolver *resolver)
{
    if (!resolver)
        return;
    pthread_mutex_lock(&resolver->lock);
    resolver->owned = false;
    unlock_or_free(resolver);
}

static void note_failure(Resolver *resolver, const Problem *problem)
{
    resolver->problem = *problem;
    if (resolver->state != RESOLVER_FOUND)
        resolver->state = RESOLVER_FAILED;
}

static void *look_up(void *context)
{
    Resolver *resolver = context;
    Address address;
    Problem problem;
    bool found = endpoint_resolve(&resolver->endpoint, &address, &problem);
    pthread_mutex_lock(&resolver->lock);
    if (found) {
        resolver->address = address;
        resolver->state = RESOLVER_FOUND;
    } else {
        note_failure(resolver, &problem);
    }
    resolver->looking = false;
    unlock_or_free(resolver);
    return NULL;
}

void resolver_refresh(Resolver *resolver, Micros now)
{
    pthread_mutex_lock(&resolver->lock);
    if (!resolver->looking && bucket_take(&resolver->look_ups, LOOK_UP_RATE, now)) {
        pthread_t thread;
        int error = pthread_create(&thread, NULL, look_up, resolver);
        resolver->looking = !error;
        if (error) {
            Problem problem;
            problem_set(&problem, "cannot start looking for the host (%s): try again",
                        strerror(error));
            note_failure(resolver, &problem);
        } else {
            pthread_detach(thread);
        }
    }
    pthread_mutex_unlock(&resolver->lock);
}

ResolverState resolver_poll(Resolver *resolver, Address *address, Problem *problem)
{
    pthread_mutex_lock(&resolver->lock);
    ResolverState state = resolver->state;
    if (state == RESOLVER_FOUND)
        *address = resolver->address;
    else if (state == RESOLVER_FAILED)
        *problem = resolver->problem;
    pthread_mutex_unlock(&resolver->lock);
    return state;
}
