/* What a program asks for when it opens a link to a server, whichever transport will carry it. */
#pragma once

#include "common/base/transport.h"
#include "common/net/conditions.h"
#include "common/net/resolver.h"

typedef struct ClientLinkDesc {
    Address server;
    /* With a resolver, a server that does not answer is looked up again, because a restarted
     * container often has a new address. It may be NULL, and must otherwise outlive the link. */
    Resolver *resolver;
    NetworkConditions conditions;
    bool times_arrivals; /* the owner will call arrival_age */
} ClientLinkDesc;
