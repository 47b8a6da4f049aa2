/* Sending to a whole room, and sending a list in as many messages as it needs. */
#pragma once

#include "server/core/state.h"

/* To every connected member. The message is encoded once. */
void listing_broadcast(Server *server, const Room *room, const Message *message);

typedef struct Listing {
    Server *server;
    const Room *room;
    Connection *connection; /* NULL for the whole room */
    Message message;
} Listing;

/* Gives the place for the next row of the message's list, which holds `count` of at most `most`. */
uint32_t listing_next_row(Listing *listing, uint32_t *count, uint32_t most);

/* Sends the rows that are left, if any. */
void listing_flush(Listing *listing, uint32_t *count);
