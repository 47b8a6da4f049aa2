#include "common/net/resolver.h"

#include "common/base/token_bucket.h"

#include <netdb.h>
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

bool endpoint_resolve(const Endpoint *endpoint, Address *address, Problem *problem)
{
    /* Both families are asked for, so that a name with only IPv6 can be told from a wrong one. */
    struct addrinfo *found, hints = {.ai_family = AF_UNSPEC, .ai_socktype = SOCK_DGRAM};
    int error = getaddrinfo(endpoint->host, NULL, &hints, &found);
    if (error)
        return problem_set(problem,
                           "cannot find the host \"%s\" (%s): check its spelling and the network",
                           endpoint->host, gai_strerror(error));

    const struct addrinfo *entry = found;
    while (entry && entry->ai_family != AF_INET)
        entry = entry->ai_next;
    bool has_ipv4 = entry != NULL;
    if (has_ipv4) {
        *address = (Address){address_from_socket(entry->ai_addr).ip, endpoint->port};
    }
    freeaddrinfo(found);
    return has_ipv4 || problem_set(problem,
                                   "\"%s\" has only an IPv6 address, and Arcfire speaks only "
                                   "IPv4: use an IPv4 address or a name that has one",
                                   endpoint->host);
}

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
