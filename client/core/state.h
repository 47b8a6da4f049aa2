/* The inside of a Client. Only this folder and tests include this header. Programs use
 * client.h, where the type is opaque. */
#pragma once

#include "client/core/interpolation/clock.h"
#include "client/core/prediction/shots.h"
#include "client/core/session/server_queries.h"
#include "client/core/session/session.h"
#include "client/core/stats.h"
#include "common/base/token_bucket.h"

typedef struct EarlySnapshot {
    uint8_t counter;
    size_t size;
    uint8_t bytes[];
} EarlySnapshot;

typedef struct Client {
    Listener listener;
    bool blind;
    Micros updated;
    Micros stuck_for; /* time spent joined without getting more map or a playable snapshot */

    bool has_snapshot; /* on this connection */
    int64_t tick;      /* of the newest snapshot, counted without wrapping */
    uint8_t sequence;
    Micros snapshot_arrived;
    EarlySnapshot *early; /* or NULL */
    bool has_player;
    EntityState own; /* as the newest snapshot has it */
    uint32_t own_score;
    ConfirmedStep confirmed;
    ClientStats stats;
    ServerQueries *queries;          /* NULL until something is asked */
    struct ViewRecording *recording; /* or NULL */

    InterpolationClock clock;
    PendingCommands pending;
    MovementPrediction movement;
    Interpolator interpolator;
    Replica replica;
    RoomState room;
    ClientSession session;
    ShotPrediction shots;

    RenderEntity *rendered;
    size_t rendered_capacity;
    TokenBucket moderation;
} Client;

/* A client with no session, for a replay to fill. */
Client *client_create_offline(Listener listener);

static inline ShotContext client_shot_context(const Client *client)
{
    return (ShotContext){&client->room, &client->movement,
                         client->blind ? NULL : &client->interpolator, &client->listener,
                         client->clock.drawn};
}
