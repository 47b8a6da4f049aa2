#include "common/rules/rules.h"

#include "common/rules/map.h"
#include "common/rules/tick.h"

static const char *const hit_layers[] = {"walls", "crates", "players", "chasers", "enemies", NULL};
static const char *const step_layers[] = {"walls", "crates", "players", "chasers", NULL};
static const char *const policies[] = {"refuse", "grow", "recycle", NULL};
const char *const difficulty_names[] = {"easy", "normal", "hard", NULL};

#define RULE(key, field, value, text) \
    .name = (key), .offset = offsetof(Rules, field), .initial = #value, .help = (text)
#define SCALED(key, field, value, low, high, per, word, text)                              \
    {                                                                                      \
        RULE(key, field, value, text), .type = OPTION_NUMBER, .min = (low), .max = (high), \
                                       .scale = (per), .unit = (word)                      \
    }
#define WHOLE(key, field, value, low, high, text) SCALED(key, field, value, low, high, 0, "N", text)
#define PERCENT(key, field, value, high, text) \
    SCALED(key, field, value, 0, high, 0, "PERCENT", text)
#define SECONDS(key, field, value, low, high, text) \
    SCALED(key, field, value, low, high, TICK_HZ, "SECONDS", text)
#define UNITS(field, value, low, high, text) \
    SCALED(#field, field, value, low, high, FIXED_ONE, "UNITS", text)
#define FACTOR(field, value, low, high, text) \
    SCALED(#field, field, value, low, high, FIXED_ONE, "X", text)
#define LAYERS(key, field, list, names, text)                                               \
    {                                                                                       \
        .name = (key), .offset = offsetof(Rules, field), .initial = (list), .help = (text), \
        .type = OPTION_SET, .words = (names), .unit = "LAYERS"                              \
    }
#define WEAPON(constant, name, command, entity, arcs, hits)               \
    LAYERS(#name "_hits", shot_hits[WEAPON_##constant], hits, hit_layers, \
           "What a " #name " hits; add players for friendly fire."),
/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments name members */
#define POOL(pool, first, least, most, rule, text)                                         \
    WHOLE(#pool, pool.size, first, least, 12000, text),                                    \
        WHOLE(#pool "_max", pool.max_size, most, 1, 12000,                                 \
              "The most that " #pool " grows to, if its policy is grow."),                 \
    {                                                                                      \
        RULE(#pool "_policy", pool.policy, rule, "What " #pool " does when it runs dry."), \
            .type = OPTION_CHOICE, .words = policies, .unit = "POLICY"                     \
    }
/* NOLINTEND(bugprone-macro-parentheses) */
#define KIND(constant, kind, weight, wave, points, ...)                               \
    WHOLE(#kind "_share", kinds[ENEMY_##constant].share, weight, 0, 100,              \
          "How often " #kind "s spawn, against the other kinds' shares."),            \
        WHOLE(#kind "_first_wave", kinds[ENEMY_##constant].first_wave, wave, 1, 1000, \
              "The first wave that can hold " #kind "s."),                            \
        WHOLE(#kind "_score", kinds[ENEMY_##constant].score, points, 0, 1000,         \
              "Points for each " #kind " killed."),

#define CAMPAIGN_SIZE(field, value, low, high, word, text) \
    SCALED(#field, campaign.field, value, low, high, FIXED_ONE, word, "Campaign: " text)
#define CAMPAIGN_TIME(key, field, value, low, high, text) \
    SECONDS(key, campaign.field, value, low, high, "Campaign: " text)
#define CAMPAIGN_WHOLE(field, value, low, high, text) \
    WHOLE(#field, campaign.field, value, low, high, "Campaign: " text)
#define UPGRADE(constant, upgrade)                                                   \
    WHOLE(#upgrade "_share", campaign.upgrade_shares[UPGRADE_##constant], 1, 0, 100, \
          "Campaign: how often " #upgrade " is offered, against the other upgrades' shares."),

const Option rules_options[] = {
    WHOLE("arena_width", arena_width, 41, MAP_MIN_SIDE, MAP_MAX_SIDE, "Tiles from left to right."),
    WHOLE("arena_height", arena_height, 41, MAP_MIN_SIDE, MAP_MAX_SIDE,
          "Tiles from top to bottom."),
    PERCENT("arena_walls", arena_wall_percent, 9, 25, "The share of tiles that are walls."),
    PERCENT("arena_crates", arena_crate_percent, 3, 15, "The share of tiles that are crates."),
    WHOLE("crate_chops", crate_chops, 3, 1, CELL_MAX_CHOPS, "Chops or bolts that break a crate."),

    WHOLE("player_health", player_health, 5, 1, 100, "A player's hit points."),
    SECONDS("player_step", player_step_ticks, 0.1, 0.05, 2, "A player's time to cross one tile."),
    SECONDS("player_chop", player_chop_ticks, 0.2, 0.05, 2, "A player's time for one chop."),
    SECONDS("player_safety", player_safe_ticks, 1, 0, 30, "Safety after a hit or a respawn."),
    UNITS(player_size, 0.625, 0.125, 2, "The side of a player's box."),
    {RULE("invulnerable", invulnerable, off, "Players take no damage."), .type = OPTION_SWITCH},

    FACTOR(weapon_velocity, 2, 0.25, 20, "A shot reaches its point in 1 / this many seconds."),
    UNITS(weapon_range, 24, 1, 64, "The longest shot; a farther point is brought this near."),
    UNITS(lob_height, 1, 0, 16, "How high a lob is at half way."),
    UNITS(bullet_radius, 0.1875, 0.03125, 2, "The radius of a bolt or a lob."),
    WHOLE("player_bullets", player_bullets, 7, 1, RULES_MAX_BULLETS,
          "Bullets that one player can have in flight."),
    WHOLE("bullet_damage", bullet_damage, 1, 0, 100, "Hit points that a bullet takes."),
    SECONDS("shot_gap", shot_gap_ticks, 0.05, 0.05, 10, "The least time between two shots."),
    SECONDS("shot_repeat", shot_repeat_ticks, 0.15, 0.05, 10,
            "The time between shots while a button is held."),
    SECONDS("max_rewind", max_rewind_ticks, 0.25, 0, (double)RULES_MAX_REWIND_TICKS / TICK_HZ,
            "How far into the past a shot may find its target; 0 turns lag compensation off."),

    WEAPONS(WEAPON)
        LAYERS("fire_hits", fire_hits, "players,enemies", hit_layers, "What falling fire hits."),
    LAYERS("player_blocked_by", player_blocked_by, "walls,crates", step_layers,
           "What a player cannot step through."),
    LAYERS("chaser_blocked_by", chaser_blocked_by, "walls,crates,players,chasers", step_layers,
           "What a chaser cannot step through; it attacks a player who blocks it."),

    WHOLE("enemy_health", enemy_health, 3, 1, 250, "An enemy's hit points."),
    WHOLE("enemy_damage", enemy_damage, 1, 0, 100, "Hit points that a touch or an attack takes."),
    UNITS(enemy_size, 0.875, 0.125, 3, "The side of an enemy's box."),
    ENEMY_KINDS(KIND)

        UNITS(patroller_bounds, 20, 1, 256,
              "How far from its home a patroller goes, on each axis."),
    UNITS(patroller_speed, 5, 0.5, 30, "A patroller's speed per second."),
    UNITS(patroller_reach, 0.2, 0, 2, "How near to its spot a patroller counts as there."),
    SECONDS("patroller_wait", patroller_wait_ticks, 2, 0.1, 60, "A patroller's wait at each spot."),

    SECONDS("chaser_step", chaser_step_ticks, 0.25, 0.05, 2, "A chaser's time to cross one tile."),
    SECONDS("chaser_attack", chaser_attack_ticks, 1, 0.1, 30,
            "The time between a chaser's attacks or chops."),

    UNITS(dodger_lane, 8, 2, 64, "How far a dodger's lane reaches to each side."),
    UNITS(dodger_speed, 7, 0.5, 30, "A dodger's speed per second."),
    UNITS(dodger_sight, 5, 0, 16, "How near a threat must be for a dodger to flee it."),
    FACTOR(dodger_boost, 2, 1, 4, "How many times its speed a dodger flees at."),
    UNITS(dodger_range, 12, 0, 24, "How near a player must be for a dodger to call down fire."),
    SECONDS("dodger_attack", dodger_attack_ticks, 3, 0.1, 60, "The time between a dodger's calls."),

    UNITS(fire_speed, 8, 1, 60, "How far fire falls in a second."),
    UNITS(fire_height, 10, 1, 32, "How far above its marked tile fire starts."),
    UNITS(fire_radius, 0.375, 0.03125, 2, "The radius of falling fire."),
    WHOLE("fire_damage", fire_damage, 1, 0, 100, "Hit points that fire takes."),

    SECONDS("first_wave", first_wave_ticks, 1, 0.1, 120, "The time before a round's first wave."),
    SECONDS("wave_interval", wave_ticks, 10, 1, 300, "The time between waves."),
    WHOLE("first_wave_size", first_wave_size, 1, 0, 1000, "Enemies in the first wave."),
    FACTOR(wave_growth, 1, 0, 100,
           "Enemies that each wave adds to the one before, for one player."),
    FACTOR(wave_player_growth, 0.75, 0, 10, "How much each further player adds to that growth."),
    WHOLE("population", population, 0, 0, 12000, "Enemies kept alive apart from any waves."),
    WHOLE("spawn_clearance", spawn_clearance, 5, 1, 8,
          "Enemies spawn beyond this many tiles from every player, or nearer if no such tile is "
          "free."),
    SECONDS("scoreboard_time", scoreboard_ticks, 8, 1, 120, "The pause between two rounds."),

    WHOLE("pickup_health", pickup_health, 1, 1, 100, "Hit points that a pickup gives."),
    SECONDS("pickup_time", pickup_ticks, 20, 1, 120, "How long a pickup lies."),
    PERCENT("crate_drops", crate_drop_percent, 40, 100, "The chance that a crate leaves a pickup."),
    PERCENT("enemy_drops", enemy_drop_percent, 8, 100, "The chance that an enemy leaves a pickup."),

    POOL(bullet_pool, 0, 0, 1024, refuse, "Bullets made ahead; 0 is enough for every player."),
    POOL(enemy_pool, 10, 1, 512, grow, "Enemies made ahead."),
    POOL(fire_pool, 64, 1, 512, recycle, "Falling fires made ahead."),
    POOL(pickup_pool, 32, 1, 512, refuse, "Pickups made ahead."),

    {RULE("difficulty", campaign.difficulty, normal,
          "How hard the campaign is. A lobby starts with it, in any game."),
     .type = OPTION_CHOICE, .words = difficulty_names, .unit = "LEVEL"},
    {RULE("daily", campaign.daily, off, "Campaign: play the run that everyone has today, in UTC."),
     .type = OPTION_SWITCH},
    CAMPAIGN_WHOLE(start_wave, 1, 1, 100,
                   "the first wave, for practice; players get a build to fit."),
    CAMPAIGN_WHOLE(lives, 2, 0, 99, "the team's shared lives; easy has two more."),
    CAMPAIGN_TIME("rest_time", rest_ticks, 3, 1, 60, "the rest before each wave."),
    CAMPAIGN_TIME("pick_time", pick_ticks, 15, 1, 120,
                  "the longest wait for upgrades to be picked."),
    CAMPAIGN_TIME("boss_time", boss_ticks, 180, 10, 500,
                  "how long a boss fight lasts before the floor burns."),
    CAMPAIGN_WHOLE(clear_bonus, 25, 0, 1000, "points for clearing a wave, times its number."),
    CAMPAIGN_WHOLE(clear_health, 1, 0, 100, "hit points that clearing a wave gives back."),
    CAMPAIGN_TIME("revive_time", revive_ticks, 2, 0.2, 30, "how long it takes to revive a player."),
    CAMPAIGN_WHOLE(revive_health, 3, 1, 100, "the hit points of a revived player."),
    CAMPAIGN_TIME("bolt_return", bolt_return_ticks, 1, 0.1, 10,
                  "from firing a bolt until its bullet is back."),
    CAMPAIGN_TIME("lob_return", lob_return_ticks, 1.5, 0.1, 10,
                  "from firing a lob until its bullet is back."),
    CAMPAIGN_TIME("harm_rewind", harm_rewind_ticks, 0.4, 0,
                  (double)RULES_MAX_REWIND_TICKS / TICK_HZ,
                  "how long harm waits to learn what the player saw; 0 turns that off."),
    CAMPAIGN_TIME("strike_warning", strike_ticks, 0.5, 0.1, 2,
                  "the warning before a chaser or its like strikes."),
    CAMPAIGN_SIZE(knockback, 0.75, 0, 4, "UNITS",
                  "how far a bolt pushes; one that steps goes a tile."),
    CAMPAIGN_SIZE(lob_splash, 1.5, 0, 6, "UNITS", "the radius within which a lob hurts."),
    CAMPAIGN_SIZE(health_wave_growth, 0.06, 0, 1, "X", "what each wave adds to enemies' health."),
    CAMPAIGN_SIZE(health_player_growth, 1, 0, 4, "X",
                  "what each further player adds to a whole wave's health."),
    CAMPAIGN_SIZE(boss_player_growth, 0.95, 0, 4, "X",
                  "what each further player adds to a boss's."),
    CAMPAIGN_WHOLE(elite_first_wave, 16, 1, 1000, "the first wave that can hold elites."),
    PERCENT("elites", campaign.elite_percent, 20, 100,
            "Campaign: the chance that an enemy is then an elite."),
    UPGRADES(UPGRADE)
        CAMPAIGN_SIZE(blast_radius, 2, 0.5, 6, "UNITS", "the radius of a first-level blast."),
    CAMPAIGN_SIZE(chain_range, 6, 1, 16, "UNITS", "how far a chain jumps."),
    CAMPAIGN_TIME("frost_time", frost_ticks, 3, 0.1, 30, "how long first-level frost lasts."),
    CAMPAIGN_TIME("mend_time", mend_ticks, 40, 1, 300,
                  "the wait between a first-level mend's heals."),
};

const size_t rules_option_count = COUNT_OF(rules_options);

Rules rules_default(void)
{
    Rules rules = {0};
    option_table_reset(rules_options, rules_option_count, &rules);
    return rules;
}

bool rule_is_version_1(const Option *rule)
{
    size_t kinds = offsetof(Rules, kinds);
    bool of_later_kind = rule->offset >= kinds + (ENEMY_DODGER + 1) * sizeof(KindRules) &&
                         rule->offset < kinds + ENEMY_KIND_COUNT * sizeof(KindRules);
    size_t hits = offsetof(Rules, shot_hits);
    bool of_later_weapon = rule->offset > hits + WEAPON_LOB * sizeof(Layers) &&
                           rule->offset < hits + WEAPON_END * sizeof(Layers);
    return !of_later_kind && !of_later_weapon && rule->offset < offsetof(Rules, campaign);
}
