#include "server/core/room/message_batcher.h"

void batcher_flush(MessageBatcher *batcher, uint32_t *count)
{
    if (*count > 0 && batcher->connection)
        connection_send(batcher->connection, &batcher->message);
    else if (*count > 0)
        members_broadcast(batcher->members, &batcher->message);
    *count = 0;
}

uint32_t batcher_next_row(MessageBatcher *batcher, uint32_t *count, uint32_t most)
{
    if (*count == most)
        batcher_flush(batcher, count);
    return (*count)++;
}
