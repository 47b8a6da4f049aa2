/* Finds, opens or makes the room that a join asks for, and checks that the newcomer may enter. */
#pragma once

#include "server/core/room/directory.h"
#include "server/core/session/refusal.h"

typedef struct Newcomer {
    const Join *join;
    const Person *person;
    TokenBucket *guesses; /* at passwords, from that address */
} Newcomer;

/* Gives a room with space, or NULL with a refusal. */
Room *room_choice_find(RoomDirectory *directory, Newcomer newcomer, Refusal *refusal, Micros now);

/* Only a wrong guess uses one up, but with none left even the right password is not tried. Both
 * passwords are padded with zeros. `wrong` is the reason to give for a wrong one. */
bool password_check(const char *given, const char *password, TokenBucket *guesses, Reason wrong,
                    Refusal *refusal, Micros now);
