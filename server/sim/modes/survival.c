/* The survival mode. Waves come at a fixed interval and grow without end. Kills score, and a downed
 * player returns with the next wave. When everyone is down the round ends, and another begins. */
#include "server/sim/modes/modes.h"
#include "server/sim/modes/origins.h"
#include "server/sim/modes/rounds.h"
#include "server/sim/modes/spawner.h"
#include "server/sim/modes/team.h"
#include "server/sim/modes/vacancies.h"
#include "server/sim/world/pickups.h"

enum { UNATTENDED_TICKS = 10 * TICK_HZ };

typedef struct Survival {
    int32_t spawns_due;    /* of the last wave */
    int32_t awaited_ticks; /* for which this round has gone on only for players who were away */
    int32_t empty_ticks;   /* since there was last a player */
} Survival;

static int32_t wave_size(const World *world, int32_t players)
{
    const Rules *rules = &world->rules;
    int64_t team = FIXED_ONE + (int64_t)MAX(players - 1, 0) * rules->wave_player_growth;
    int64_t growth = rules->wave_growth * team / FIXED_ONE * (world->round.wave - 1) / FIXED_ONE;
    return (int32_t)MIN(rules->first_wave_size + growth, world->enemies.max_capacity);
}

static void start_wave(World *world, TeamCount team)
{
    Survival *survival = world->mode_state;
    world->round.wave++;
    vacancies_clear(world);
    origins_forgive(world);
    survival->spawns_due = wave_size(world, team.standing + team.down);
    POOL_EACH (Player, player, &world->players)
        if (player->actor.entity->state.health == 0)
            team_bring_back(world, player);
}

static void start(World *world)
{
    *(Survival *)world->mode_state = (Survival){0};
    round_start(world);
}

static void tick(World *world)
{
    Survival *survival = world->mode_state;
    Round *round = &world->round;
    survival->empty_ticks =
        world->players.live ? 0 : MIN(survival->empty_ticks + 1, UNATTENDED_TICKS);
    if (round->phase == ROUND_OVER) {
        if (tick_reached(world->tick, round->next_tick))
            start(world);
        return;
    }
    TeamCount team = team_count(world);
    if (team_is_beaten(world, team, &survival->awaited_ticks)) {
        round_end(world);
        return;
    }
    if (tick_reached(world->tick, round->next_tick)) {
        round->next_tick = tick_add(world->tick, world->rules.wave_ticks);
        /* Enemies do not pile up for players who are all waiting out a lost connection. */
        if (team.standing + team.down > 0 || world->players.live == 0)
            start_wave(world, team);
    }
    survival->spawns_due = spawner_run(world, survival->spawns_due);
}

static void join(World *world, Player *player)
{
    /* Enemies gather while only spectators are there, and the first player should not face them. It
     * takes a while, so that nobody can keep restarting the round by joining. */
    const Survival *survival = world->mode_state;
    if (world->players.live == 1 && world->spectators > 0 &&
        survival->empty_ticks == UNATTENDED_TICKS && world->vacancies.live == 0) {
        start(world);
        return;
    }
    if (!vacancies_fill(world, player))
        round_restart_player(world, player);
    origins_note_join(world, player);
    if (world->round.phase == ROUND_OVER)
        player_set_health(world, player, 0);
}

static void leave(World *world, const Player *player)
{
    vacancies_add(world, player);
    origins_note_leave(world, player);
}

static void death(World *world, const Actor *victim, Damage damage)
{
    if (actor_is_player(victim))
        return;
    Player *killer = pool_get(&world->players, damage.shooter);
    if (killer)
        killer->score +=
            (uint32_t)world->rules.kinds[victim->entity->state.kind - ENTITY_ENEMY].score;
    if (rng_percent(&world->rng, world->rules.enemy_drop_percent))
        pickup_drop(world, tile_under(actor_at(victim, world->tick)));
}

static void hash_state(const World *world, Hash *hash)
{
    const Survival *survival = world->mode_state;
    HASH(hash, survival->spawns_due, survival->awaited_ticks, survival->empty_ticks);
}

const GameMode survival_mode = {
    .state_size = sizeof(Survival),
    .start = start,
    .tick = tick,
    .join = join,
    .leave = leave,
    .death = death,
    .hash = hash_state,
};
