/* An origin is where players come from, which to the server is an address. A vacancy goes to
 * whoever joins next, so a throw-away join could take it and leave the real one fresh. The world
 * therefore also remembers the worst that each origin's leavers owed, until the next wave, and asks
 * that of everyone who joins from there.
 *
 * Honest players share origins too, so all of this is brief: health that is withheld comes back
 * with the next wave, and a player who is already in the game never loses any. */
#pragma once

#include "server/sim/world/players.h"

typedef struct Origin {
    uint64_t key;
    Tick next_safety; /* no newcomer starts safe before this */
    Handle newest;    /* the last player to join */
    Tick newest_joined;

    bool owes; /* someone has left in this wave, and the next two are set */
    uint8_t health;
    Tick next_shot;
} Origin;

/* Call it before the leaver's bullets are withdrawn. */
void origins_note_leave(World *world, const Player *leaver);

/* Call it for a new player who has been put in the arena. */
void origins_note_join(World *world, Player *player);

/* Call it at each wave and round. */
void origins_forgive(World *world);
