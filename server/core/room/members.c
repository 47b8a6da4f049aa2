#include "server/core/room/members.h"

#include "common/base/text.h"

#include <stdio.h>
#include <stdlib.h>

void members_init(Members *members, uint32_t room_size)
{
    *members = (Members){.slots = 2 * room_size + 1};
    members->seats = allocate(members->slots, sizeof(Seat *));
}

void members_destroy(Members *members)
{
    free(members->seats);
}

uint16_t members_free_number(const Members *members)
{
    uint16_t number = 1;
    while (members->seats[number])
        number++;
    return number;
}

static bool try_name(const Members *members, Seat *seat)
{
    seat->name_shape = name_shape(seat->name);
    MEMBERS_EACH (other, members)
        if (other != seat && name_shapes_alike(other->name_shape, seat->name_shape))
            return false;
    return true;
}

/* The first suffix is the seat's number. Later ones are random, so nobody can take them ahead. */
void members_give_name(const Members *members, Seat *seat, const char *wanted)
{
    text_copy(seat->name, NAME_SIZE, wanted);
    for (uint16_t suffix = seat->number; !try_name(members, seat);
         secure_random(&suffix, sizeof suffix)) {
        char stem[NAME_SIZE - sizeof " #65535"];
        text_copy(stem, sizeof stem, wanted);
        snprintf(seat->name, NAME_SIZE, "%s #%u", stem, suffix);
    }
}

void members_add(Members *members, Seat *seat, const char *wanted_name)
{
    members_give_name(members, seat, wanted_name);
    members->seats[seat->number] = seat;
    (*(seat_plays(seat) ? &members->players : &members->spectators))++;
}

void members_remove(Members *members, const Seat *seat)
{
    members->seats[seat->number] = NULL;
    (*(seat_plays(seat) ? &members->players : &members->spectators))--;
}

Seat *members_find_id(const Members *members, uint32_t id)
{
    MEMBERS_EACH (seat, members)
        if (seat->id == id)
            return seat;
    return NULL;
}

void members_broadcast_to(const Members *members, uint32_t capabilities, const Message *message)
{
    uint8_t bytes[MESSAGE_MAX_BYTES];
    size_t size = message_write(message, bytes);
    MEMBERS_EACH (seat, members)
        if (seat->connection && (seat->capabilities & capabilities) == capabilities)
            connection_send_bytes(seat->connection, CHANNEL_CONTROL, bytes, size);
    if (members->recording)
        connection_send_bytes(members->recording, CHANNEL_CONTROL, bytes, size);
}

void members_broadcast(const Members *members, const Message *message)
{
    members_broadcast_to(members, 0, message);
}
