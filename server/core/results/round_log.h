/* Follows one room's rounds, and makes a record of each as it ends. A round counts once its first
 * wave has come. Those who left on the way are in the record too, with what they had by then. */
#pragma once

#include "server/core/load/stats.h"
#include "server/core/types/room_config.h"

/* Where the rooms' records go. */
typedef struct RoundSink {
    ServerStats *stats;
    int64_t (*calendar)(void); /* may be NULL */
    /* It must free the record. With NULL, rounds are only counted. */
    void (*take)(void *context, RoundRecord *record);
    void *context;
    bool closing; /* the server is ending the rounds, rather than their players */
} RoundSink;

typedef struct RoundLogDesc {
    const RoundSink *sink;
    const World *world;
    const RoomConfig *type;
    uint32_t room_id, room_size;
    const char *room;
    uint8_t difficulty;
    bool is_varied; /* by a leader, in more than its difficulty */
    MapKey map;
} RoundLogDesc;

/* All zeros logs nothing. What the description points to must outlive it. */
typedef struct RoundLog {
    RoundLogDesc desc;
    uint32_t number, wave_before; /* of the round, and its wave when this log of it began */
    uint32_t ticks, most_players;
    uint64_t uid;
    int64_t started;
    bool is_over, is_counted, was_empty;
    PlayerRecord *leavers;
    uint32_t leaver_count;
} RoundLog;

void round_log_begin(RoundLog *log, const RoundLogDesc *desc);
void round_log_destroy(RoundLog *log);

static inline bool round_log_is_on(const RoundLog *log)
{
    return log->desc.sink != NULL;
}

/* Call it after each tick. If it gives true, the round has just ended: call round_log_finish. */
bool round_log_tick(RoundLog *log, uint32_t players);

/* Whether a round is being played, and would be worth a record if it ended now. */
bool round_log_is_under_way(const RoundLog *log);

void round_log_note_leaver(RoundLog *log, const PlayerRecord *leaver);

/* Ends the round with these players still in it. */
void round_log_finish(RoundLog *log, const PlayerRecord *players, uint32_t count,
                      const ReplayLink *replay);

/* A player's figures as they stand, without their name. */
PlayerRecord round_log_figures(const World *world, PlayerId player);
