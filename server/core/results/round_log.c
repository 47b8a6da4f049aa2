#include "server/core/results/round_log.h"

#include "common/base/text.h"
#include "protocol/secure.h"

#include <stdlib.h>
#include <string.h>

enum { LEAST_LEAVERS_KEPT = 64 };

static int64_t moment_of(const RoundLog *log)
{
    return log->desc.sink->calendar ? log->desc.sink->calendar() : 0;
}

static void start_round(RoundLog *log)
{
    const Round *round = world_round(log->desc.world);
    *log = (RoundLog){.desc = log->desc,
                      .number = round->number,
                      .wave_before = round->wave,
                      .started = moment_of(log),
                      .leavers = log->leavers};
    secure_random(&log->uid, sizeof log->uid);
}

void round_log_begin(RoundLog *log, const RoundLogDesc *desc)
{
    log->desc = *desc;
    start_round(log);
}

void round_log_destroy(RoundLog *log)
{
    free(log->leavers);
    *log = (RoundLog){0};
}

bool round_log_is_under_way(const RoundLog *log)
{
    return round_log_is_on(log) && !log->is_over && log->most_players > 0;
}

bool round_log_tick(RoundLog *log, uint32_t players)
{
    const Round *round = world_round(log->desc.world);
    if (round->number != log->number)
        start_round(log);
    if (round->phase == ROUND_OVER)
        return round_log_is_under_way(log);
    log->is_over = false;
    log->ticks++;
    if (round->wave > log->wave_before) {
        log->most_players = MAX(log->most_players, players);
        log->was_empty |= players == 0;
    }
    return false;
}

/* Adds the figures of a second visit to those of the first. */
static bool merge(PlayerRecord *players, uint32_t count, const PlayerRecord *again)
{
    for (uint32_t i = 0; i < count; i++) {
        PlayerRecord *player = &players[i];
        if (strcmp(player->identity, again->identity) != 0 ||
            strcmp(player->name, again->name) != 0)
            continue;
#define ADD(name) player->name += again->name;
        PLAYER_FIGURES(ADD)
#undef ADD
        player->last_wave = again->last_wave;
        return true;
    }
    return false;
}

/* Past the limit, a leaver takes the place of the one who scored least. */
void round_log_note_leaver(RoundLog *log, const PlayerRecord *leaver)
{
    if (!round_log_is_on(log) || !log->desc.sink->take || log->most_players == 0 ||
        merge(log->leavers, log->leaver_count, leaver))
        return;
    uint32_t most = MAX(log->desc.room_size, LEAST_LEAVERS_KEPT);
    if (!log->leavers)
        log->leavers = reallocate(NULL, most, sizeof *log->leavers);
    if (log->leaver_count < most) {
        log->leavers[log->leaver_count++] = *leaver;
        return;
    }
    PlayerRecord *least = log->leavers;
    for (PlayerRecord *other = log->leavers; other < log->leavers + most; other++)
        least = other->score < least->score ? other : least;
    if (leaver->score >= least->score)
        *least = *leaver;
}

static RoundOutcome outcome_of(const RoundLog *log)
{
    const World *world = log->desc.world;
    if (world_is_campaign(world) && world_campaign(world).won)
        return OUTCOME_WON;
    if (world_round(world)->phase == ROUND_OVER)
        return OUTCOME_LOST;
    return log->desc.sink->closing ? OUTCOME_STOPPED : OUTCOME_ABANDONED;
}

static RoundRecord *make_record(const RoundLog *log, const PlayerRecord *players, uint32_t count)
{
    const RoundLogDesc *desc = &log->desc;
    RoundRecord *record =
        allocate(1, sizeof *record + (log->leaver_count + count) * sizeof(PlayerRecord));
    *record = (RoundRecord){
        .uid = log->uid,
        .started = log->started,
        .ended = moment_of(log),
        .room_id = desc->room_id,
        .mode = game_mode_name(desc->type->mode),
        .board = {.game = desc->type->key,
                  .difficulty = desc->difficulty,
                  .day = world_is_campaign(desc->world) ? world_campaign(desc->world).day : 0,
                  .team_size = log->most_players,
                  .map = desc->map},
        .is_second_end = log->is_counted,
        .is_varied = desc->is_varied,
        .is_ranked = !desc->is_varied && !log->was_empty,
        .outcome = outcome_of(log),
        .wave = world_round(desc->world)->wave,
        .seconds = log->ticks / TICK_HZ,
    };
    text_copy(record->room, sizeof record->room, desc->room);
    text_copy(record->room_type, sizeof record->room_type, desc->type->name);
    for (uint32_t i = 0; i < log->leaver_count; i++)
        record->players[record->player_count++] = log->leavers[i];
    for (uint32_t i = 0; i < count; i++)
        if (!merge(record->players, log->leaver_count, &players[i]))
            record->players[record->player_count++] = players[i];
    return record;
}

void round_log_finish(RoundLog *log, const PlayerRecord *players, uint32_t count,
                      const ReplayLink *replay)
{
    const RoundSink *sink = log->desc.sink;
    const Round *round = world_round(log->desc.world);
    if (!log->is_counted) {
        sink->stats->rounds[log->desc.type->mode][outcome_of(log)]++;
        sink->stats->round_waves[log->desc.type->mode] += round->wave;
    }
    if (sink->take) {
        RoundRecord *record = make_record(log, players, count);
        record->replay = *replay;
        sink->take(sink->context, record);
    }
    log->is_over = log->is_counted = true;
    /* Spectators can keep an abandoned round going, and whoever joins it has not earned its waves.
     */
    if (round->phase != ROUND_OVER) {
        start_round(log);
        log->was_empty = true;
    }
}

PlayerRecord round_log_figures(const World *world, PlayerId player)
{
    PlayerInfo info = world_player(world, player);
    Tallies tallies = world_is_campaign(world) ? world_build(world, player).tallies : (Tallies){0};
    return (PlayerRecord){
        .last_wave = world_round(world)->wave,
        .score = info.score,
        .kills = info.kills,
        .downs = info.downs,
        .damage = tallies.damage,
        .shots = tallies.shots,
        .hits = tallies.hits,
        .revives = tallies.revives,
        .heals = tallies.heals,
        .harm_taken = tallies.harm_taken,
    };
}
