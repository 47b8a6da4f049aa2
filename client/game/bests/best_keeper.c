#include "client/game/bests/best_keeper.h"

#include "client/game/platform/bests_store.h"
#include "common/base/clock.h"
#include "common/base/log.h"

/* With nothing stored, what this window has seen still stands. */
static bool load(BestKeeper *keeper)
{
    char text[BESTS_TEXT_SIZE];
    Problem fault = {"unreadable"};
    StoreResult result = bests_store_read(keeper->platform, text, sizeof text);
    if (result == STORE_EMPTY ||
        (result == STORE_FOUND && bests_parse(text, &keeper->bests, &fault))) {
        keeper->problem = (Problem){0};
        return true;
    }
    if (!keeper->problem.text[0])
        log_write(LOG_WARNING,
                  "the personal bests are %s, so new ones will not be saved: restore or delete %s",
                  fault.text, bests_store_name(keeper->platform));
    return problem_set(&keeper->problem, "Not saving bests: yours are %s.", fault.text);
}

static void save(BestKeeper *keeper)
{
    char text[BESTS_TEXT_SIZE];
    bests_format(&keeper->bests, text);
    if (bests_store_write(keeper->platform, text))
        return;
    log_write(LOG_WARNING, "cannot save the personal bests to %s",
              bests_store_name(keeper->platform));
    problem_set(&keeper->problem, "Your best could not be saved.");
}

void best_keeper_open(BestKeeper *keeper, Platform *platform)
{
    *keeper = (BestKeeper){.platform = platform};
    load(keeper);
}

/* They are read again first, so that two windows do not undo each other's. */
static RunCredit finish_run(BestKeeper *keeper, const RoomState *room, uint32_t waves_missed)
{
    const CampaignStatus *run = &room->campaign.status;
    const Member *own = room_state_member(room, room->own_number);
    if (!own)
        return CREDIT_PENDING;
    if (own->presence == PRESENCE_SPECTATING)
        return CREDIT_WATCHED;
    if (run->first_wave > 1 || room->rules.invulnerable)
        return CREDIT_PRACTICE;
    if (room->caption.title[0])
        return CREDIT_DRAWN_MAP;
    if (waves_missed > run->waves_cleared / 2)
        return CREDIT_LATE;
    bool may_save = load(keeper);
    if (!bests_record(&keeper->bests, run))
        return CREDIT_COUNTED;
    if (may_save)
        save(keeper);
    return CREDIT_NEW_BEST;
}

void best_keeper_update(BestKeeper *keeper, const RoomState *room, uint32_t waves_missed)
{
    /* A reconnection forgets the campaign for a moment, and its results are then the same ones. */
    if (room && !room->campaign.exists)
        return;
    if (!room || room->campaign.status.stage != STAGE_RESULTS)
        keeper->credit = CREDIT_PENDING;
    else if (keeper->credit == CREDIT_PENDING)
        keeper->credit = finish_run(keeper, room, waves_missed);
}

Problem best_keeper_verdict(const BestKeeper *keeper, const CampaignStatus *run)
{
    Problem line = {""};
    Best best = bests_find(&keeper->bests, run->day, run->difficulty);
    const char *today = run->day ? " today" : "";
    if (keeper->credit == CREDIT_PRACTICE)
        problem_set(&line, "A practice run sets no personal best.");
    else if (keeper->credit == CREDIT_DRAWN_MAP)
        problem_set(&line, "A drawn map sets no personal best.");
    else if (keeper->credit == CREDIT_LATE)
        problem_set(&line, "You joined too late for a personal best.");
    else if (keeper->credit >= CREDIT_COUNTED && keeper->problem.text[0])
        line = keeper->problem;
    else if (keeper->credit == CREDIT_NEW_BEST)
        problem_set(&line, "New best%s: %s", today, best_describe(best).text);
    else if (keeper->credit == CREDIT_COUNTED && best.waves > 0)
        problem_set(&line, "Your best%s: %s", today, best_describe(best).text);
    return line;
}

Problem best_keeper_reminder(const BestKeeper *keeper, bool daily, CampaignDifficulty difficulty)
{
    uint32_t day = daily ? clock_today() : 0;
    Best best = bests_find(&keeper->bests, day, difficulty);
    Problem line = keeper->problem;
    if (!line.text[0])
        problem_set(&line, "Your best%s on %s: %s.", daily ? " today" : "",
                    difficulty_titles[difficulty],
                    best.waves ? best_describe(best).text : "none yet");
    return line;
}
