/* Decides when a room's members are sent what the control channel carries: the rules, each other,
 * the scores, the round and the map. A newcomer gets all of it, and after that only changes. */
#pragma once

#include "server/core/room/campaign_sync.h"
#include "server/core/room/map_sync.h"
#include "server/core/room/member_sync.h"
#include "server/core/room/score_sync.h"

typedef struct RoomSync {
    const World *world;
    const Members *members;
    MemberSync member_list;
    ScoreSync scores;
    MapSync map;
    CampaignSync campaign;
    Round sent_round;
    uint32_t sent_arena;
    Tick period_ends;
    uint32_t turn; /* of the three that a crowd gets one at a time */
} RoomSync;

/* The world and the members must outlive it. */
void room_sync_init(RoomSync *sync, const World *world, const Members *members);
void room_sync_destroy(RoomSync *sync);

/* Sends everything to a seat that has just been welcomed. `shielded` is as in activity.h. */
void room_sync_send_all(RoomSync *sync, Seat *seat, bool shielded);
/* Sends everything at once, with the members' colours, for a keyframe of a replay. */
void room_sync_describe(RoomSync *sync, Connection *connection);

/* Sends the rules, the map and the round to everyone, after the world's game has changed. */
void room_sync_publish_game(RoomSync *sync);

/* Each of these sends only if there is something to send. */
void room_sync_publish_round(RoomSync *sync);
void room_sync_publish_periodic(RoomSync *sync);
