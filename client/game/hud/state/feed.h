/* The kill feed lists recent kills and downed players, and each row expires after a few seconds.
 * It has only the kills near the camera, because the server sends no others, but it has every
 * player in the room who was downed. */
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
