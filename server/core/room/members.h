/* The seats of one room, by number. Numbers start at 1, and no two members have names that a reader
 * could confuse. */
#pragma once

#include "server/core/room/seat.h"

enum { CROWD_MEMBERS = 32 };

typedef struct Members {
    Seat **seats; /* NULL where there is none */
    uint32_t slots, players, spectators;
    Connection *recording; /* NULL, or one more that is sent every broadcast */
} Members;

void members_init(Members *members, uint32_t room_size);
void members_destroy(Members *members);

/* There must be space. */
uint16_t members_free_number(const Members *members);

/* Adds a seat that has its number and its player. It gets the wanted name, or one made from it. */
void members_add(Members *members, Seat *seat, const char *wanted_name);
void members_give_name(const Members *members, Seat *seat, const char *wanted);
void members_remove(Members *members, const Seat *seat);

/* The seat with this id in the server, or NULL. */
Seat *members_find_id(const Members *members, uint32_t id);

/* Sends a message to every connected member. It is encoded only once. */
void members_broadcast(const Members *members, const Message *message);
/* The same, to those whose clients have these capabilities. */
void members_broadcast_to(const Members *members, uint32_t capabilities, const Message *message);

static inline uint32_t members_count(const Members *members)
{
    return members->players + members->spectators;
}

/* Telling everyone everything at once costs the square of the members, so a crowd gets less. */
static inline bool members_are_crowd(const Members *members)
{
    return members_count(members) > CROWD_MEMBERS;
}

/* Loops over the seats, in the order of their numbers. */
/* NOLINTBEGIN(bugprone-macro-parentheses): the first argument is being declared */
#define MEMBERS_EACH(seat, members)                   \
    for (Seat * seat, **seat##_at = (members)->seats; \
         (seat = members_next(members, &seat##_at)) != NULL;)
/* NOLINTEND(bugprone-macro-parentheses) */

static inline Seat *members_next(const Members *members, Seat ***at)
{
    while (++*at < members->seats + members->slots)
        if (**at)
            return **at;
    return NULL;
}
