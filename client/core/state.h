/* The parts of a client, shared by the files that put them together. */
#pragma once

#include "client/core/draw_clock.h"
#include "client/core/session.h"
#include "client/core/weapon.h"

struct Client {
    Listener listener;
    bool blind;
    Micros updated;
    Micros stuck_for; /* seated, with neither more of the map nor a snapshot to play on it */

    bool has_snapshot; /* on this connection */
    int64_t tick;      /* of the newest, counted without wrapping */
    uint8_t sequence;
    Micros snapshot_arrived;
    bool has_player;
    EntityState own; /* as the newest snapshot has it */
    uint32_t own_score;
    ClientStats stats;

    DrawClock clock;
    Outbox outbox;
    Walk walk;
    Scene scene;
    Replica replica;
    Lobby lobby;
    Session session;
    Weapon weapon;

    Sight *sights;
    size_t sight_capacity;
};

static inline Surroundings client_surroundings(const Client *client)
{
    return (Surroundings){&client->lobby, &client->walk, client->blind ? NULL : &client->scene,
                          &client->listener, client->clock.drawn};
}
