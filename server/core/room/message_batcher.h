/* Sends a list of rows in as many messages as it needs, to one connection or to a whole room. */
#pragma once

#include "server/core/room/members.h"

typedef struct MessageBatcher {
    const Members *members;
    Connection *connection; /* NULL for all the members */
    Message message;
} MessageBatcher;

/* Gives the index for the next row of the message's list, which has `count` of at most `most` rows.
 * If the list is full, it is sent first. */
uint32_t batcher_next_row(MessageBatcher *batcher, uint32_t *count, uint32_t most);

/* Sends the rows that are left, if there are any. */
void batcher_flush(MessageBatcher *batcher, uint32_t *count);
