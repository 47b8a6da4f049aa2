#include "server/sim/campaign/stages.h"

#include "server/sim/campaign/builds.h"
#include "server/sim/campaign/revives.h"
#include "server/sim/campaign/waves.h"
#include "server/sim/combat/combat.h"
#include "server/sim/combat/harm.h"
#include "server/sim/combat/hazards.h"
#include "server/sim/modes/rounds.h"

enum {
    CLEARED_TICKS = 3 * TICK_HZ / 2,
    BOSS_DEATH_TICKS = 5 * TICK_HZ,
    NEW_ACT_TICKS = 2 * TICK_HZ,
    BURN_TICKS = BURN_GAP_SECONDS * TICK_HZ,
    UNVOTED_RESULTS_TICKS = 10 * TICK_HZ,
    /* The vote closes this long before the end, which is when a room with a lobby takes over. */
    VOTE_CLOSES_TICKS = TICK_HZ,
    EASY_EXTRA_LIVES = 2,
};

/* The share of the usual walls and crates that each act's arena has. */
static const struct {
    int32_t walls_percent, crates_percent;
} act_cover[CAMPAIGN_ACTS] = {{100, 100}, {50, 170}, {130, 60}, {70, 100}};

static void enter(World *world, CampaignStage stage, int32_t ticks)
{
    Campaign *campaign = campaign_of(world);
    campaign->status.stage = (uint8_t)stage;
    campaign->status.seconds = (uint32_t)(campaign->played_ticks / TICK_HZ);
    campaign->status.burning = false;
    campaign->stage_ticks = 0;
    world->round.next_tick = tick_add(world->tick, ticks);
    POOL_EACH (const Player, player, &world->players) {
        builds_catch_up(world, player);
        combatant_of(world, player)->revision += stage == STAGE_PICK || stage == STAGE_RESULTS;
    }
}

static void load_act(World *world, uint32_t act)
{
    campaign_of(world)->status.act = act;
    Rules rules = world->rules;
    rules.arena_wall_percent =
        rules.arena_wall_percent * act_cover[(act - 1) % CAMPAIGN_ACTS].walls_percent / 100;
    rules.arena_crate_percent =
        rules.arena_crate_percent * act_cover[(act - 1) % CAMPAIGN_ACTS].crates_percent / 100;
    Rng rng = campaign_rng(world, DRAW_ARENA, act);
    combat_clear(world);
    round_load_arena(world, &rules, &rng);
}

/* Everyone begins a new act standing, at full health. */
static void begin_rest(World *world)
{
    Campaign *campaign = campaign_of(world);
    uint32_t wave = world->round.wave + 1;
    bool new_act = campaign_act_of(wave) != campaign->status.act;
    if (new_act) {
        load_act(world, campaign_act_of(wave));
        POOL_EACH (Player, player, &world->players)
            round_place_player(world, player);
    }
    campaign->status.theme = (uint8_t)waves_theme_of(world, wave);
    enter(world, STAGE_REST, world->rules.campaign.rest_ticks + new_act * NEW_ACT_TICKS);
}

void stages_start_run(World *world)
{
    const CampaignRules *rules = &world->rules.campaign;
    Campaign *campaign = campaign_of(world);
    uint32_t first_wave = (uint32_t)rules->start_wave, day = rules->daily ? world->day : 0;
    *campaign = (Campaign){
        .seed = day ? day : rng_next(&world->rng),
        .status = {.difficulty = (uint8_t)rules->difficulty,
                   .lives = (uint32_t)rules->lives +
                            (rules->difficulty == CAMPAIGN_EASY ? EASY_EXTRA_LIVES : 0),
                   .waves_cleared = first_wave - 1,
                   .day = day,
                   .first_wave = first_wave},
    };
    combatants_reset(world);
    load_act(world, campaign_act_of(first_wave));
    round_begin(world);
    world->round.wave = first_wave - 1;
    campaign->status.theme = (uint8_t)waves_theme_of(world, first_wave);
    enter(world, STAGE_REST, world->rules.first_wave_ticks);
}

static void begin_wave(World *world)
{
    uint32_t wave = ++world->round.wave;
    if (campaign_is_boss_wave(wave))
        enter(world, STAGE_BOSS, world->rules.campaign.boss_ticks);
    else
        enter(world, STAGE_WAVE, world->rules.wave_ticks);
    revives_spend_lives(world);
    waves_begin(world);
}

static void begin_results(World *world, bool may_go_on)
{
    Campaign *campaign = campaign_of(world);
    campaign->status.may_go_on = may_go_on;
    POOL_EACH (const Player, player, &world->players)
        combatant_of(world, player)->vote = VOTE_NONE;
    round_end(world);
    enter(world, STAGE_RESULTS, world->rules.scoreboard_ticks);
}

static void go_on(World *world)
{
    if (world->round.wave % 2 == 0)
        enter(world, STAGE_PICK, world->rules.campaign.pick_ticks);
    else
        begin_rest(world);
}

static void clear_wave(World *world)
{
    const Rules *rules = &world->rules;
    Campaign *campaign = campaign_of(world);
    bool boss = campaign->status.stage == STAGE_BOSS;
    enemies_clear(world);
    hazards_clear(world);
    campaign->carried = 0;
    campaign->status.waves_cleared = world->round.wave;
    campaign->status.won |= world->round.wave == CAMPAIGN_WAVES;
    campaign->status.bonus = (uint32_t)rules->campaign.clear_bonus * world->round.wave;
    POOL_EACH (Player, player, &world->players) {
        int32_t health = player->actor.entity->state.health;
        player->score += campaign->status.bonus;
        if (health > 0)
            player_set_health(
                world, player,
                (uint8_t)MIN(health + rules->campaign.clear_health, rules->player_health));
    }
    enter(world, STAGE_CLEARED, boss ? BOSS_DEATH_TICKS : CLEARED_TICKS);
}

/* Nobody can read cards in a fight. So before a pick the survivors withdraw, to join the next wave.
 */
static void outlast_wave(World *world)
{
    Campaign *campaign = campaign_of(world);
    bool picks = world->round.wave % 2 == 0;
    campaign->carried = waves_waiting(world) + (picks ? (int32_t)world->enemies.live : 0);
    campaign->status.waves_cleared = world->round.wave;
    campaign->status.bonus = 0;
    if (picks) {
        enemies_clear(world);
        hazards_clear(world);
        go_on(world);
    } else {
        campaign->status.theme = (uint8_t)waves_theme_of(world, world->round.wave + 1);
        begin_wave(world);
    }
}

/* The burns grow worse, and one that would down a healthy player ignores safety too. So no healing
 * or reviving can make a boss fight last for ever. */
static void burn(World *world)
{
    Campaign *campaign = campaign_of(world);
    int32_t overtime = campaign->stage_ticks - world->rules.campaign.boss_ticks;
    if (overtime < 0 || overtime % BURN_TICKS != 0)
        return;
    campaign->status.burning = true;
    world->round.next_tick = tick_add(world->tick, BURN_TICKS);
    Damage damage = {.amount = 1 + overtime / BURN_TICKS / 4, .kind = ENTITY_FIRE};
    POOL_EACH (Player, player, &world->players) {
        if (damage.amount >= world->rules.player_health && player->actor.entity->state.safe)
            entity_change(player->actor.entity)->safe = false;
        harm_deal(world, player, damage);
    }
}

static bool all_have_picked(const World *world)
{
    POOL_EACH (const Player, player, &world->players)
        if (builds_has_offer(world, player))
            return false;
    return true;
}

static void run_results(World *world)
{
    Campaign *campaign = campaign_of(world);
    int32_t votes[VOTE_COUNT] = {0}, left = ticks_since(world->round.next_tick, world->tick);
    POOL_EACH (const Player, player, &world->players)
        votes[combatant_of(world, player)->vote] += !player->actor.entity->state.away;
    bool anyone_cares = votes[VOTE_REMATCH] + votes[VOTE_GO_ON] > 0;
    bool settled =
        votes[VOTE_NONE] == 0 && (anyone_cares || campaign->stage_ticks >= UNVOTED_RESULTS_TICKS);
    if (left <= 0) {
        stages_start_run(world);
    } else if (!settled && left > VOTE_CLOSES_TICKS) {
        return;
    } else if (campaign->status.may_go_on && anyone_cares &&
               votes[VOTE_GO_ON] >= votes[VOTE_REMATCH]) {
        campaign->status.may_go_on = false;
        world->round.phase = ROUND_PLAYING;
        go_on(world);
    } else {
        campaign->status.may_go_on = false;
        world->round.next_tick = tick_add(world->tick, MIN(left, VOTE_CLOSES_TICKS));
    }
}

static void run_stage(World *world, bool time_is_up)
{
    const Campaign *campaign = campaign_of(world);
    switch (campaign->status.stage) {
    case STAGE_REST:
        if (time_is_up)
            begin_wave(world);
        break;
    case STAGE_WAVE:
        waves_spawn(world);
        if (world->enemies.live == 0 && waves_waiting(world) == 0)
            clear_wave(world);
        else if (time_is_up)
            outlast_wave(world);
        break;
    case STAGE_BOSS:
        waves_spawn(world);
        if (campaign->boss_came && !pool_get(&world->enemies, campaign->boss))
            clear_wave(world);
        else
            burn(world);
        break;
    case STAGE_CLEARED:
        if (time_is_up && world->round.wave == CAMPAIGN_WAVES)
            begin_results(world, true);
        else if (time_is_up)
            go_on(world);
        break;
    default:
        if (time_is_up || all_have_picked(world))
            begin_rest(world);
        break;
    }
}

void stages_tick(World *world)
{
    Campaign *campaign = campaign_of(world);
    TeamCount team = team_count(world);
    if (campaign->status.stage == STAGE_RESULTS) {
        campaign->stage_ticks++;
        run_results(world);
    } else if (team.standing + team.down == 0) {
        /* A second at a time, because each change of the deadline is sent to the room. */
        if (world->tick % TICK_HZ == 0)
            world->round.next_tick = tick_add(world->round.next_tick, TICK_HZ);
    } else if (revives_update(world, team)) {
        campaign->played_ticks++;
        campaign->stage_ticks++;
        run_stage(world, tick_reached(world->tick, world->round.next_tick));
    } else {
        begin_results(world, false);
    }
}
