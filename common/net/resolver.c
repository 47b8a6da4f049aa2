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
    AddressList list;
    Problem problem;
};

bool address_list_first_v4(const AddressList *list, Address *address)
{
    for (size_t i = 0; i < list->count; i++) {
        if (ip_is_v4(list->items[i].ip)) {
            *address = list->items[i];
            return true;
        }
    }
    return false;
}

/* Adds the first entry of the family, if there is one, and gives the entries after it. */
static const struct addrinfo *add_next(AddressList *list, const struct addrinfo *entry, int family,
                                       uint16_t port)
{
    while (entry && entry->ai_family != family)
        entry = entry->ai_next;
    if (!entry)
        return NULL;
    list->items[list->count++] = (Address){address_from_socket(entry->ai_addr).ip, port};
    return entry->ai_next;
}

bool endpoint_resolve_all(const Endpoint *endpoint, AddressList *list, Problem *problem)
{
    struct addrinfo *found, hints = {.ai_family = AF_UNSPEC, .ai_socktype = SOCK_DGRAM};
    int error = getaddrinfo(endpoint->host, NULL, &hints, &found);
    *list = (AddressList){0};
    if (error)
        return problem_set(problem,
                           "cannot find the host \"%s\" (%s): check its spelling and the network",
                           endpoint->host, gai_strerror(error));

    int preferred = found->ai_family, other = preferred == AF_INET ? AF_INET6 : AF_INET;
    const struct addrinfo *preferred_rest = found, *other_rest = found;
    for (int i = 0; i < ADDRESSES_PER_FAMILY; i++) {
        preferred_rest = add_next(list, preferred_rest, preferred, endpoint->port);
        other_rest = add_next(list, other_rest, other, endpoint->port);
    }
    freeaddrinfo(found);
    return true;
}

bool endpoint_resolve(const Endpoint *endpoint, Address *address, Problem *problem)
{
    AddressList list;
    if (!endpoint_resolve_all(endpoint, &list, problem))
        return false;
    return address_list_first_v4(&list, address) ||
           problem_set(problem,
                       "\"%s\" has only an IPv6 address, and only IPv4 will do here: use an IPv4 "
                       "address or a name that has one",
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
    AddressList list;
    Problem problem;
    bool found = endpoint_resolve_all(&resolver->endpoint, &list, &problem);
    pthread_mutex_lock(&resolver->lock);
    if (found) {
        resolver->list = list;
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

ResolverState resolver_poll(Resolver *resolver, AddressList *list, Problem *problem)
{
    pthread_mutex_lock(&resolver->lock);
    ResolverState state = resolver->state;
    if (state == RESOLVER_FOUND)
        *list = resolver->list;
    else if (state == RESOLVER_FAILED)
        *problem = resolver->problem;
    pthread_mutex_unlock(&resolver->lock);
    return state;
}
