#include "client/game/lookup.h"

#include <SDL.h>
#include <stdatomic.h>
#include <stdlib.h>

struct Lookup {
    atomic_int owners;         /* of the caller and the thread, the last to let go frees it */
    _Atomic LookupState state; /* the results belong to the thread while this is LOOKUP_WAITING */
    Endpoint endpoint;
    Address address;
    Problem problem;
};

static int resolve(void *context)
{
    Lookup *lookup = context;
    bool found = endpoint_resolve(&lookup->endpoint, &lookup->address, &lookup->problem);
    lookup->state = found ? LOOKUP_FOUND : LOOKUP_FAILED;
    lookup_drop(lookup);
    return 0;
}

Lookup *lookup_start(const Endpoint *endpoint)
{
    Lookup *lookup = allocate(1, sizeof *lookup);
    lookup->owners = 2;
    lookup->endpoint = *endpoint;
    SDL_Thread *thread = SDL_CreateThread(resolve, "lookup", lookup);
    if (thread) {
        SDL_DetachThread(thread);
        return lookup;
    }
    problem_set(&lookup->problem, "Cannot start looking for the host: %s. Try again.",
                SDL_GetError());
    lookup->state = LOOKUP_FAILED;
    lookup->owners = 1;
    return lookup;
}

LookupState lookup_poll(const Lookup *lookup, Address *address, Problem *problem)
{
    LookupState state = lookup->state;
    if (state == LOOKUP_FOUND)
        *address = lookup->address;
    else if (state == LOOKUP_FAILED)
        *problem = lookup->problem;
    return state;
}

void lookup_drop(Lookup *lookup)
{
    if (lookup && atomic_fetch_sub(&lookup->owners, 1) == 1)
        free(lookup);
}
