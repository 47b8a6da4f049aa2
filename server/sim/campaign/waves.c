#include "server/sim/campaign/waves.h"

#include "common/rules/enemy_stats.h"
#include "common/rules/view.h"
#include "server/sim/enemies/behaviours.h"
#include "server/sim/modes/spawner.h"
#include "server/sim/world/players.h"
#include "server/sim/world/spawn_points.h"

enum {
    THEME_WAVE_OF_ACT = 3,
    THEME_PERCENT = 85, /* of a theme wave's packs */
    LARGEST_PACK = 4,
    GROUP_TICKS = 3 * TICK_HZ,
    BOSS_ESCORT_TICKS = 100 * TICK_HZ, /* in which a boss gets a wave's worth of company */
    PACKS_PER_TICK = 8,
    BOSS_TRIES = 16,
    ROOMY_TEAM = 4,
    LATE_COUNT_PERCENT = 50,
    LATE_HEALTH_PERCENT = 92,
    WAVE_PACE_PERCENT = 1, /* that each wave adds to enemies' speed, and half as much to a boss's */
    /* What each endless wave adds, on top of the usual growth. */
    ENDLESS_HEALTH_PERCENT = 12,
    ENDLESS_PACE_PERCENT = 2,
    ENDLESS_ELITE_PERCENT = 3,
    MOST_HEALTH_PERCENT = 100000,
    MOST_PACE_PERCENT = 170,
};

static const struct {
    int32_t count_percent, health_percent, pace_percent;
} difficulties[CAMPAIGN_DIFFICULTIES] = {
    [CAMPAIGN_EASY] = {85, 80, 88},
    [CAMPAIGN_NORMAL] = {100, 100, 100},
    [CAMPAIGN_HARD] = {115, 115, 112},
};

#define THEME_ROW(constant, title, kind, percent) [THEME_OF_##constant] = {kind, percent},
static const struct {
    EnemyKind kind;
    int32_t count_percent;
} themes[WAVE_THEME_END] = {[THEME_OF_NOTHING] = {.count_percent = 100}, WAVE_THEMES(THEME_ROW)};

static bool has_come(const World *world, EnemyKind kind, uint32_t wave)
{
    return (uint32_t)world->rules.kinds[kind].first_wave <= wave;
}

/* No two acts in a row have the same theme, where there is a choice. */
WaveTheme waves_theme_of(const World *world, uint32_t wave)
{
    WaveTheme theme = THEME_OF_NOTHING;
    if (wave % WAVES_PER_ACT != THEME_WAVE_OF_ACT)
        return theme;
    for (uint32_t each = THEME_WAVE_OF_ACT; each <= wave; each += WAVES_PER_ACT) {
        WaveTheme choices[WAVE_THEME_END];
        int32_t count = 0;
        for (WaveTheme choice = THEME_OF_NOTHING + 1; choice < WAVE_THEME_END; choice++) {
            EnemyKind kind = themes[choice].kind;
            EnemyKind source = kind == ENEMY_MITE ? ENEMY_SPLITTER : kind;
            if (choice != theme && has_come(world, kind, each) &&
                world->rules.kinds[source].share > 0)
                choices[count++] = choice;
        }
        Rng rng = campaign_rng(world, DRAW_THEME, each);
        theme = count > 0 ? choices[rng_between(&rng, 0, count - 1)] : THEME_OF_NOTHING;
    }
    return theme;
}

/* 1 + growth x (count - 1), as a Fixed. */
static int64_t grown(Fixed growth, int64_t count)
{
    return FIXED_ONE + growth * MAX(count - 1, 0);
}

static int32_t team_size_of(const World *world)
{
    return MAX(campaign_of(world)->least_team_size, (int32_t)world->players.live);
}

/* A team shares one arena, which gets crowded. So each player past the fourth adds only a part of
 * what the others do: half of the enemies, and most of the health. */
static int64_t team_growth(Fixed each, int32_t team_size, int32_t late_percent)
{
    return grown(each, MIN(team_size, ROOMY_TEAM)) +
           (int64_t)each * MAX(team_size - ROOMY_TEAM, 0) * late_percent / 100;
}

static int64_t count_growth(const World *world)
{
    return team_growth(world->rules.wave_player_growth, team_size_of(world), LATE_COUNT_PERCENT);
}

static int32_t endless_waves(const World *world)
{
    return (int32_t)MIN(MAX(world->round.wave, CAMPAIGN_WAVES) - CAMPAIGN_WAVES, 1000);
}

/* Endless waves are no larger than the twentieth. */
static int32_t size_of_wave(const World *world)
{
    const Rules *rules = &world->rules;
    const Campaign *campaign = campaign_of(world);
    int64_t growth = rules->wave_growth * count_growth(world) / FIXED_ONE *
                     (MIN(world->round.wave, CAMPAIGN_WAVES) - 1) / FIXED_ONE;
    int64_t percent = (int64_t)difficulties[rules->campaign.difficulty].count_percent *
                      themes[campaign->status.theme].count_percent / 100;
    int64_t size = ((rules->first_wave_size + growth) * percent + 50) / 100 + campaign->carried;
    return (int32_t)MIN(size, ENTITY_MAX_COUNT);
}

static Strength strength_of(const World *world, bool is_boss)
{
    const CampaignRules *rules = &world->rules.campaign;
    int64_t health = difficulties[rules->difficulty].health_percent;
    health = health * grown(rules->health_wave_growth, MIN(world->round.wave, 1000)) / FIXED_ONE;
    health = health * (100 + ENDLESS_HEALTH_PERCENT * endless_waves(world)) / 100;
    Fixed per_player = is_boss ? rules->boss_player_growth : rules->health_player_growth;
    health = health * team_growth(per_player, team_size_of(world), LATE_HEALTH_PERCENT) / FIXED_ONE;
    if (!is_boss)
        health = MAX(health * FIXED_ONE / count_growth(world), 1);
    int32_t pace =
        difficulties[rules->difficulty].pace_percent + ENDLESS_PACE_PERCENT * endless_waves(world);
    pace += WAVE_PACE_PERCENT * (int32_t)(MIN(world->round.wave, CAMPAIGN_WAVES) - 1) /
            (is_boss ? 2 : 1);
    return (Strength){(int32_t)MIN(health, MOST_HEALTH_PERCENT), MIN(pace, MOST_PACE_PERCENT),
                      false};
}

/* Gives false if no kind has a share. */
static bool draw_kind(World *world, EnemyKind *kind)
{
    Campaign *campaign = campaign_of(world);
    WaveTheme theme = campaign->status.theme;
    *kind = themes[theme].kind;
    if (theme != THEME_OF_NOTHING && rng_percent(&campaign->wave_rng, THEME_PERCENT))
        return true;
    return spawner_draw_kind(world, &campaign->wave_rng, kind);
}

static bool draw_elite(World *world)
{
    const CampaignRules *rules = &world->rules.campaign;
    return world->round.wave >= (uint32_t)rules->elite_first_wave &&
           rng_percent(&campaign_of(world)->wave_rng,
                       rules->elite_percent + ENDLESS_ELITE_PERCENT * endless_waves(world));
}

/* Enemies come in small packs of one kind, which is what makes a lob worth its wait. Gives false if
 * there is no place or no room for one just now. */
static bool spawn_pack(World *world, int32_t most)
{
    Campaign *campaign = campaign_of(world);
    Tile centre;
    EnemyKind kind;
    Rng undrawn = campaign->wave_rng;
    bool has_kind = draw_kind(world, &kind);
    /* A pack that must wait draws its kind again, so that a seed always gives the same wave. */
    if (!enemies_have_room(world) ||
        !spawner_find_place(world, has_kind ? kind : ENEMY_PATROLLER, &centre)) {
        campaign->wave_rng = undrawn;
        return false;
    }
    if (!has_kind) {
        campaign->spawned += most;
        return true;
    }
    int32_t size = rng_between(&campaign->wave_rng, 1, LARGEST_PACK);
    for (int32_t i = 0; i < MIN(kind == ENEMY_DODGER ? 1 : size, most); i++) {
        Strength strength = strength_of(world, false);
        strength.elite = draw_elite(world) && kind != ENEMY_MITE;
        Tile tile = centre;
        if (i == 0 || spawn_point_beside(world, centre, &tile))
            campaign->spawned += !!enemy_spawn_with(world, enemy_behaviour(kind), tile, strength);
    }
    return true;
}

static bool is_in_view_of_a_player(const World *world, Tile tile)
{
    POOL_EACH (const Player, player, &world->players)
        if (player_is_active(player) &&
            box_contains(box_around(tile_centre(player->stepper.tile), VIEW_HALF_WIDTH / 2,
                                    VIEW_HALF_HEIGHT * 2 / 3),
                         tile_centre(tile)))
            return true;
    return false;
}

static void spawn_boss(World *world)
{
    Campaign *campaign = campaign_of(world);
    Tile tile;
    EnemyKind kind = campaign_boss_of(campaign->status.act);
    bool found = false;
    for (int i = 0; i < BOSS_TRIES && !(found && is_in_view_of_a_player(world, tile)); i++)
        found = spawner_find_place(world, kind, &tile);
    if (!found)
        return;
    const Enemy *boss =
        enemy_spawn_with(world, enemy_behaviour(kind), tile, strength_of(world, true));
    campaign->boss_came = boss;
    campaign->boss = boss ? pool_handle(boss) : (Handle){0};
}

/* A boss is as strong as if the present team had been there from the start. */
static void follow_team_size(World *world)
{
    Enemy *boss = pool_get(&world->enemies, campaign_of(world)->boss);
    if (!boss)
        return;
    Strength strength = strength_of(world, true);
    if (boss->strength.health_percent != strength.health_percent)
        enemy_set_strength(world, boss, strength);
}

void waves_note_leave(World *world, const Player *leaver)
{
    if (leaver->actor.entity->state.health == 0)
        campaign_of(world)->least_team_size = team_size_of(world);
}

void waves_begin(World *world)
{
    Campaign *campaign = campaign_of(world);
    campaign->wave_rng = campaign_rng(world, DRAW_WAVE, world->round.wave);
    campaign->least_team_size = (int32_t)world->players.live;
    campaign->spawned = 0;
    campaign->boss_came = false;
    campaign->boss = (Handle){0};
}

/* A wave comes in groups, and a later wave in more of them. */
static int32_t due_by_now(const World *world)
{
    const Campaign *campaign = campaign_of(world);
    int64_t size = size_of_wave(world), groups_come = campaign->stage_ticks / GROUP_TICKS + 1;
    if (campaign->status.stage == STAGE_BOSS)
        return (int32_t)(size * ((groups_come - 1) / 2 * 2) * GROUP_TICKS / BOSS_ESCORT_TICKS);
    int64_t groups = 2 + MIN(world->round.wave, CAMPAIGN_WAVES) / 3;
    return (int32_t)((size * MIN(groups_come, groups) + groups - 1) / groups);
}

void waves_spawn(World *world)
{
    Campaign *campaign = campaign_of(world);
    follow_team_size(world);
    if (campaign->status.stage == STAGE_BOSS && !campaign->boss_came) {
        spawn_boss(world);
        return;
    }
    int32_t due = due_by_now(world);
    for (int i = 0; i < PACKS_PER_TICK && campaign->spawned < due; i++)
        if (!spawn_pack(world, due - campaign->spawned))
            break;
}

int32_t waves_waiting(const World *world)
{
    const Campaign *campaign = campaign_of(world);
    return campaign->status.stage == STAGE_WAVE ? MAX(size_of_wave(world) - campaign->spawned, 0)
                                                : 0;
}
