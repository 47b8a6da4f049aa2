/* Keeps track of where a host name points. It looks the name up on a thread of its own, because the
 * resolver can block for seconds and cannot be interrupted. Any thread may use it, and nothing here
 * waits for the resolver. */
#pragma once

#include "common/net/endpoint.h"

typedef struct Locator Locator;

typedef enum LocatorState { LOCATOR_WAITING, LOCATOR_FOUND, LOCATOR_FAILED } LocatorState;

/* Starts the first look-up. */
Locator *locator_create(const Endpoint *endpoint, Micros now);

/* A look-up that is under way runs on, and is then thrown away. Accepts NULL. */
void locator_destroy(Locator *locator);

/* Starts a look-up, unless one is under way or began within the last second. */
void locator_refresh(Locator *locator, Micros now);

/* Sets the address if it has ever been found, and otherwise the problem if the last try failed. */
LocatorState locator_poll(Locator *locator, Address *address, Problem *problem);
