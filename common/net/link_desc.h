/* What a program asks for when it opens a link to a server, whichever transport will carry it. */
#pragma once

#include "common/base/transport.h"
#include "common/net/conditions.h"
#include "common/net/resolver.h"

typedef enum LinkKind {
    LINK_UDP,
    LINK_WEBSOCKET,
    LINK_UDP_THEN_WEBSOCKET, /* WebSocket too, whenever UDP gets no answer */
} LinkKind;

/* What its pointers point to must outlive the link. */
typedef struct ClientLinkDesc {
    LinkKind kind;
    /* UDP needs an IPv4 address. WebSocket tries all that the resolver has, and otherwise this. */
    Address server;
    /* UDP tries all the IPv4 addresses here, and `server` only if there is none. */
    AddressList addresses;
    /* The name and the path that WebSocket asks for. UDP does without. */
    const Endpoint *endpoint;
    /* With a resolver, a server that does not answer is looked up again, because a restarted
     * container often has a new address. It may be NULL. */
    Resolver *resolver;
    NetworkConditions conditions;
    bool times_arrivals; /* the owner will call arrival_age */
    /* A link that learns why it cannot connect writes that here, as sentences for a player, and
     * keeps trying. Each dial empties it. UDP never learns why. It may be NULL. */
    Problem *failure;
} ClientLinkDesc;
