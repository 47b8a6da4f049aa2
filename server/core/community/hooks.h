/* The work that the core hands to its owner, because it needs the disk. Each hook must return at
 * once. Answers come back later through admin.h. */
#pragma once

#include "server/core/recording/recording.h"
#include "server/core/room/member_info.h"
#include "server/model/round_record.h"

/* What a moderator has asked for, or with MODERATE_VOTE_OUT what a vote has already done. */
typedef struct ModeratorOrder {
    ModerationType type;
    MemberInfo actor, target;
    uint32_t seconds;
    char reason[REASON_SIZE];
} ModeratorOrder;

typedef struct BoardOrder {
    Handle session;
    BoardName name;
    uint32_t likely_team_size; /* to show if the name leaves it open; or 0 */
    char identity[FINGERPRINT_SIZE];
} BoardOrder;

/* Any function may be NULL. One that gives false is too busy. */
typedef struct ServerHooks {
    void *moderation;
    bool (*moderate)(void *moderation, const ModeratorOrder *order);
    void *records;
    void (*keep_round)(void *records, RoundRecord *record); /* it must free the record */
    bool (*find_board)(void *records, const BoardOrder *order);
    ReplayHooks replays;
} ServerHooks;
