/* The server's end of one client's state channel, on which inputs come in and snapshots go out.
 * An input acknowledges a snapshot and carries commands. The acknowledgements drive both the
 * encoder and congestion control. A resumed client starts with a new channel. */
#pragma once

#include "protocol/input.h"
#include "server/core/connection/connection.h"
#include "server/core/load/stats.h"
#include "server/core/replication/baseline_encoder.h"
#include "server/core/replication/congestion.h"
#include "server/core/replication/resend_encoder.h"

typedef struct StateChannel {
    World *world;
    PlayerId player; /* nobody, for a spectator */
    bool stream;
    bool knows_campaign, resends;
    const RecordCache *cache;
    Micros last_input;
    Micros last_present; /* the last input that did not say that the player is away */
    Vec2 view_centre;

    bool pinged;
    uint16_t ping;
    Micros ping_arrived;

    uint32_t score;
    Tick score_tick; /* of the first snapshot after the score changed */

    /* If it resends: what it last said of the player, and the snapshots since that was news. */
    uint8_t commands_run;
    Tile tile;
    uint32_t player_age;
    Tick newest_acknowledged;
    Congestion congestion;
    union {
        ResendEncoder resender; /* if it resends */
        BaselineEncoder encoder;
    };
} StateChannel;

void state_channel_open(StateChannel *channel, const Connection *connection, World *world,
                        PlayerId player, const RecordCache *cache, uint32_t capabilities,
                        Micros now);
void state_channel_close(StateChannel *channel);

/* Gives whether the input brought any new commands. */
bool state_channel_take_input(StateChannel *channel, const InputMessage *input, Micros now);

/* Sends the snapshot that the cache is ready for, unless congestion control skips it. An
 * extra one, between the usual two, goes only to a client that can take it. */
void state_channel_send_snapshot(StateChannel *channel, Connection *connection, RecordCache *cache,
                                 ServerStats *stats, Micros now);

/* Starts to bring what the next snapshot needs into the cache. */
void state_channel_prefetch(const StateChannel *channel, const Connection *connection);
