/* A room is one world and its members. It ticks the world and sends the members what comes of it.
 * It knows nothing of other rooms. */
#pragma once

#include "server/core/access/entry.h"
#include "server/core/recording/recording.h"
#include "server/core/results/round_log.h"
#include "server/core/room/chat.h"
#include "server/core/room/member_info.h"
#include "server/core/room/room_sync.h"
#include "server/core/types/room_config.h"
#include "server/core/types/variation.h"

/* It must not move once it is initialised. */
typedef struct Room {
    World *world;
    Members members;
    RecordCache cache;
    RoomSync sync;
    RoomChat chat;
    Recording *recording; /* of this round, or NULL */
    const ReplaySink *replay_sink;
    uint32_t size;
    bool is_automatic; /* the server opened it for players who named no room */
    bool is_always_open, is_in_lobby;
    bool is_outdated; /* its type has changed since the round began */

    /* Only a room that a player made has a lobby, which the room frees. The lobby keeps the rest.
     */
    struct Lobby *lobby;
    uint32_t max_players; /* no more than the size */
    bool paused, takes_quick_play;

    /* The scheduler keeps these. */
    struct Room *next_in_slice;
    bool owes_tick; /* the scheduler has put off the one between its snapshots */
    uint32_t slice, turns;

    uint64_t name_key;
    char name[NAME_SIZE];
    uint32_t id; /* not used again while the server runs */

    RoundLog log;
    const RoundSink *round_sink;
    RoomEntry entry;
    struct Ballot *ballot; /* once it has held a vote; the room frees it */
    uint8_t difficulty;
    RoomConfig type; /* of the round that it is playing */
} Room;

/* One round's game. */
typedef struct RoomGame {
    const RoomConfig *type;
    const Variation *variation; /* or NULL */
    bool in_lobby;              /* the players are waiting for it to begin */
    const DrawnMap *map;        /* or NULL for generated arenas */
} RoomGame;

typedef struct RoomDesc {
    const char *name;
    RoomGame game;
    uint32_t id, size;
    const RoundSink *round_sink;
    const ReplaySink *replay_sink;
    uint64_t seed;
    Tick first_tick;
    uint32_t least_entities; /* as in WorldDesc */
    uint32_t day;            /* as in world_set_day */
} RoomDesc;

void room_init(Room *room, const RoomDesc *desc);
void room_destroy(Room *room);
/* Ends this round's replay, if it has one. */
void room_stop_recording(Room *room);

/* Starts a round of another game with the same members. The type's size is ignored. */
void room_change_game(Room *room, RoomGame game, uint32_t round);

/* Its type's password, or else its own. It is empty for none. */
const char *room_password(const Room *room);

/* Keeps a person out. `seat` is theirs, or NULL if they have left. Anyone can make a new identity,
 * so their address is barred too, unless that would shut out another member's household. */
void room_bar(Room *room, const Seat *seat, Removal removal);

MemberInfo room_describe_member(const Seat *seat);

/* Call it just before a player is taken out of the world. */
void room_note_leaver(Room *room, const Seat *seat);

bool room_has_space(const Room *room, bool spectate);

/* Runs one tick of the world, and sends the control messages that it gives rise to. */
void room_tick(Room *room);
void room_send_snapshots(Room *room, bool is_extra, ServerStats *stats, Micros now);
