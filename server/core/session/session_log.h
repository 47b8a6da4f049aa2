/* The log's lines for joins, refusals and leaves. A flood of them is thinned, but it cannot hide a
 * real player: a session that stays for two seconds always has its join and its end logged. Names
 * are quoted so that none can pass for another part of a line. */
#pragma once

#include "server/core/room/room.h"

/* All zeros is ready. */
typedef struct SessionLog {
    TokenBucket joins, ends[REASON_COUNT];
    uint32_t left_out;
    Micros next_summary;
} SessionLog;

/* What the log keeps for one session. */
typedef struct LoggedJoin {
    Micros at;
    bool resumed;
    bool owed; /* it was thinned out, and will be logged if the session stays */
} LoggedJoin;

LoggedJoin session_log_join(SessionLog *log, const Seat *seat, bool resumed, Micros now);

/* Call both a few times a second, and the first for each seated session. */
void session_log_catch_up(LoggedJoin *join, const Seat *seat, Micros now);
void session_log_summarise(SessionLog *log, Micros now);

/* `seat` is NULL for a client that never joined. */
void session_log_end(SessionLog *log, const LoggedJoin *join, const Seat *seat, Address address,
                     Reason reason, const char *text, Micros now);
