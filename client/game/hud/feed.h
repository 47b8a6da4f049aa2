/* Who has lately killed what, and who was downed. Kills are those in sight; downs are the whole
 * room's. */
#pragma once

#include "client/core/session/room_state.h"

enum { FEED_ROWS = 6 };

typedef struct FeedRow {
    bool downed; /* the member was, by `cause`; otherwise they killed `count` of `kind` */
    uint32_t member;
    char name[NAME_SIZE], cause[NAME_SIZE];
    int kind;
    uint32_t count;
    Micros ends;
} FeedRow;

/* All zero is empty. */
typedef struct Feed {
    FeedRow rows[FEED_ROWS]; /* oldest first */
    size_t count;
} Feed;

void feed_on_event(Feed *feed, const Event *event, const RoomState *room, Micros now);
void feed_expire(Feed *feed, Micros now);
