/* The server's end of one client's state channel, on which inputs come in and snapshots go out.
 * An input acknowledges a snapshot and carries commands. The acknowledgements drive both the delta
 * encoder and congestion control. A resumed client starts with a new channel. */
#pragma once

#include "protocol/input.h"
#include "server/core/connection/connection.h"
#include "server/core/load/stats.h"
#include "server/core/replication/congestion.h"
#include "server/core/replication/delta_encoder.h"

typedef struct StateChannel {
    World *world;
    PlayerId player; /* nobody, for a spectator */
    bool stream;
    bool knows_campaign; /* its owner sets this */
    Micros last_input;
    Micros last_present; /* the last input that did not say that the player is away */
    Vec2 view_centre;

    bool pinged;
    uint16_t ping;
    Micros ping_arrived;

    uint32_t score;
    Tick score_tick; /* of the first snapshot after the score changed */

    Tick newest_acknowledged;
    Congestion congestion;
    DeltaEncoder encoder;
} StateChannel;

void state_channel_open(StateChannel *channel, const Connection *connection, World *world,
                        PlayerId player, const RecordCache *cache, Micros now);
void state_channel_close(StateChannel *channel);

/* Gives whether the input brought any new commands. */
bool state_channel_take_input(StateChannel *channel, const InputMessage *input, Micros now);

/* Sends the snapshot that the cache is ready for, unless congestion control skips it. */
void state_channel_send_snapshot(StateChannel *channel, Connection *connection, RecordCache *cache,
                                 ServerStats *stats, Micros now);
