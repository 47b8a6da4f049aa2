#include "server/sim/campaign/campaign.h"

#include "common/rules/enemy_stats.h"
#include "server/sim/campaign/builds.h"
#include "server/sim/campaign/stages.h"
#include "server/sim/campaign/waves.h"
#include "server/sim/combat/markers.h"
#include "server/sim/modes/modes.h"
#include "server/sim/modes/origins.h"
#include "server/sim/modes/rounds.h"
#include "server/sim/modes/team.h"
#include "server/sim/modes/vacancies.h"
#include "server/sim/world/enemies.h"
#include "server/sim/world/pickups.h"

enum { ELITE_SCORE_TIMES = 3, ELITE_DROP_TIMES = 4 };

CampaignStatus campaign_status(const World *world)
{
    CampaignStatus status = campaign_of(world)->status;
    status.enemies_left = world->enemies.live + (uint32_t)waves_waiting(world);
    return status;
}

static void vote(World *world, const Player *player, uint8_t value)
{
    const CampaignStatus *status = &campaign_of(world)->status;
    Combatant *combatant = combatant_of(world, player);
    if (status->stage != STAGE_RESULTS || combatant->vote != VOTE_NONE || value == VOTE_NONE ||
        value >= VOTE_COUNT || (value == VOTE_GO_ON && !status->may_go_on))
        return;
    combatant->vote = value;
    combatant->revision++;
}

void campaign_choose(World *world, const Player *player, const Choice *choice)
{
    if (choice->type == CHOICE_PICK || choice->type == CHOICE_PICK_ANY)
        builds_pick(world, player, choice);
    else if (choice->type == CHOICE_MARK)
        marker_drop(world, player, choice->at);
    else if (choice->type == CHOICE_VOTE)
        vote(world, player, choice->value);
}

/* Health lasts for a whole act here, and so do vacancies and what an origin owes. */
static void join(World *world, Player *player)
{
    Combatant *combatant = combatant_of(world, player);
    combatant->tallies = (Tallies){0};
    combatant->vote = VOTE_NONE;
    combatant->revision++;
    builds_catch_up(world, player);
    if (!vacancies_fill(world, player))
        team_bring_back(world, player);
    origins_note_join(world, player);
}

static void leave(World *world, const Player *player)
{
    waves_note_leave(world, player);
    vacancies_add(world, player);
    origins_note_leave(world, player);
}

static void death(World *world, const Actor *victim, Damage damage)
{
    if (actor_is_player(victim))
        return;
    const Rules *rules = &world->rules;
    bool elite = ((const Enemy *)victim)->strength.elite;
    int kind = victim->entity->state.kind - ENTITY_ENEMY;
    Player *killer = pool_get(&world->players, damage.shooter);
    if (killer)
        killer->score += (uint32_t)rules->kinds[kind].score * (elite ? ELITE_SCORE_TIMES : 1);
    if (kind != ENEMY_MITE &&
        rng_percent(&world->rng, rules->enemy_drop_percent * (elite ? ELITE_DROP_TIMES : 1)))
        pickup_drop(world, tile_under(actor_at(victim, world->tick)));
}

static void hash_state(const World *world, Hash *hash)
{
    const Campaign *campaign = campaign_of(world);
    const CampaignStatus *status = &campaign->status;
    HASH(hash, status->stage, status->theme, status->won, status->may_go_on, status->act,
         status->lives, status->waves_cleared, world->day);
    HASH(hash, (int64_t)campaign->seed, campaign->played_ticks, campaign->stage_ticks,
         campaign->awaited_ticks, campaign->wiped_ticks, (int64_t)campaign->wave_rng.state,
         campaign->least_team_size, campaign->spawned, campaign->carried, campaign->boss.index,
         campaign->boss.generation, campaign->boss_came);
}

const GameMode campaign_mode = {
    .state_size = sizeof(Campaign),
    .has_combatants = true,
    .start = stages_start_run,
    .tick = stages_tick,
    .join = join,
    .leave = leave,
    .death = death,
    .hash = hash_state,
};
