#include "server/model/round_record.h"

#include "common/base/base.h"

const char *const outcome_names[OUTCOME_COUNT] = {
    [OUTCOME_LOST] = "lost",
    [OUTCOME_WON] = "won",
    [OUTCOME_ABANDONED] = "abandoned",
    [OUTCOME_STOPPED] = "stopped",
};

const char *const board_difficulty_names[BOARD_DIFFICULTIES] = {"easy", "normal", "hard"};

uint32_t round_record_score(const RoundRecord *record)
{
    uint64_t score = 0;
    for (uint32_t i = 0; i < record->player_count; i++)
        score += record->players[i].score;
    return (uint32_t)MIN(score, UINT32_MAX);
}
