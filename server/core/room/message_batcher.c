#include "server/core/room/message_batcher.h"

#include "server/core/connection/connection.h"

void listing_broadcast(Server *server, const Room *room, const Message *message)
{
    uint8_t bytes[MESSAGE_MAX_BYTES];
    size_t size = message_write(message, bytes);
    ROOM_EACH (seat, room)
        if (seat->connection)
            connection_send_bytes(server, seat->connection, CHANNEL_CONTROL, bytes, size);
}

void listing_flush(Listing *listing, uint32_t *count)
{
    if (*count > 0 && listing->connection)
        connection_send(listing->server, listing->connection, &listing->message);
    else if (*count > 0)
        listing_broadcast(listing->server, listing->room, &listing->message);
    *count = 0;
}

uint32_t listing_next_row(Listing *listing, uint32_t *count, uint32_t most)
{
    if (*count == most)
        listing_flush(listing, count);
    return (*count)++;
}
