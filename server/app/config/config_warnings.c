#include "server/app/config/config_warnings.h"

#include "common/base/log.h"
#include "common/rules/enemy_stats.h"

#include <stdarg.h>
#include <stdio.h>

static void warn_of_rooms(const ServerConfig *config)
{
    int32_t places = config->max_rooms * config->room.size;
    if (places < config->max_players)
        log_write(LOG_WARNING,
                  "max_players is %d, but the rooms hold %d: raise max_rooms or room_size",
                  config->max_players, places);
    if (config->max_rooms == 1 && config->max_players > 1)
        log_write(LOG_WARNING, "max_rooms is 1 and that room is kept public, so players who name a "
                               "room of their own are refused: raise max_rooms to allow them");
}

PRINTF_LIKE(2, 3)
static void warn(const char *source, const char *format, ...)
{
    Problem warning;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(warning.text, sizeof warning.text, format, arguments);
    va_end(arguments);
    log_write(LOG_WARNING, "%s%s%s", source, source[0] ? ": " : "", warning.text);
}

static void warn_of_pools(const RoomConfig *room, const char *source)
{
    const Rules *rules = &room->rules;
    if (rules->population > pool_rules_most(rules->enemy_pool))
        warn(source, "population is %d, but the pool holds %d enemies: raise %s", rules->population,
             pool_rules_most(rules->enemy_pool),
             rules->enemy_pool.policy == POOL_GROW ? "enemy_pool_max" : "enemy_pool");
    int32_t bullets = room->size * rules->player_bullets;
    if (rules->bullet_pool.size > 0 && pool_rules_most(rules->bullet_pool) < bullets)
        warn(source,
             "a full room has %d bullets, but the pool holds %d, so one player's shots can %s "
             "another's: set bullet_pool to 0",
             bullets, pool_rules_most(rules->bullet_pool),
             rules->bullet_pool.policy == POOL_RECYCLE ? "cut short" : "block");
}

/* Only the campaign spawns the kinds that are not common. */
static Rules rules_in_force(const RoomConfig *room)
{
    Rules rules = room->rules;
    for (int kind = 0; kind < ENEMY_KIND_COUNT; kind++)
        if (room->mode != MODE_CAMPAIGN && enemy_role(ENTITY_ENEMY + kind) != ENEMY_COMMON)
            rules.kinds[kind].share = 0;
    return rules;
}

/* Gives whether any enemy will spawn. */
static bool check_spawning(const Rules *rules, const char *source)
{
    int32_t shares = 0;
    for (int kind = 0; kind < ENEMY_KIND_COUNT; kind++)
        shares += rules->kinds[kind].share;
    if (shares == 0)
        warn(source, "every enemy's share is 0, so none will spawn: raise one, such as "
                     "patroller_share");
    bool wanted = rules->first_wave_size > 0 || rules->wave_growth > 0 || rules->population > 0;
    if (!wanted)
        warn(source, "first_wave_size, wave_growth and population are all 0, so no "
                     "enemy will spawn: raise one of them");
    return shares > 0 && wanted;
}

static void warn_of_weapons(const Rules *rules, const char *source)
{
    Layers hits = 0;
    for (int weapon = WEAPON_FIRST; weapon < WEAPON_END; weapon++)
        hits |= rules->shot_hits[weapon];
    bool kills_all = rules->bullet_damage > 0;
    for (int kind = 0; kind < ENEMY_KIND_COUNT; kind++)
        kills_all &= rules->kinds[kind].share == 0 || (hits & enemy_layers(ENTITY_ENEMY + kind));
    if (!kills_all)
        warn(source, "players cannot kill every kind of enemy: add enemies to bolt_hits "
                     "or lob_hits, and keep bullet_damage above 0");
}

/* Gives NULL for a kind that can hurt a player. */
static const char *why_harmless(const Rules *rules, int kind)
{
    if (kind != ENEMY_DODGER)
        return rules->enemy_damage == 0 ? "enemy_damage is 0" : NULL;
    if (!(rules->fire_hits & LAYER_PLAYERS))
        return "fire_hits lacks players";
    if (rules->fire_damage == 0)
        return "fire_damage is 0";
    return rules->dodger_range == 0 ? "dodger_range is 0" : NULL;
}

static void warn_of_harmless_enemies(const Rules *rules, const char *source)
{
    for (int kind = 0; kind < ENEMY_KIND_COUNT; kind++) {
        const char *cause = why_harmless(rules, kind);
        if (cause && rules->kinds[kind].share > 0 && !rules->invulnerable)
            warn(source, "%ss will do no harm, because %s", entity_kind_name(ENTITY_ENEMY + kind),
                 cause);
    }
}

/* Pieces of cover need floor all round them, so only so many fit. It tries one arena to see. */
static void warn_of_cover(const RoomConfig *room, uint64_t seed, const char *source)
{
    const Rules *rules = &room->rules;
    World *world = world_create((WorldDesc){.rules = rules, .seed = seed, .max_players = 1});
    const Map *map = world_map(world);
    int32_t walls = 0, crates = 0;
    for (int32_t i = 0; i < map_area(map); i++) {
        walls += cell_layer(map->cells[i]) == LAYER_WALLS;
        crates += cell_layer(map->cells[i]) == LAYER_CRATES;
    }
    walls = divide_nearest(100 * walls, map_area(map));
    crates = divide_nearest(100 * crates, map_area(map));
    world_destroy(world);
    if (walls + 1 < rules->arena_wall_percent || crates + 1 < rules->arena_crate_percent)
        warn(source,
             "arena_walls is %d and arena_crates %d, but only about %d%% and %d%% of the tiles "
             "will be walls and crates, so that all floor can be reached: lower one of them",
             rules->arena_wall_percent, rules->arena_crate_percent, walls, crates);
}

void config_warn_of_type(const RoomConfig *type, uint64_t seed, const char *source)
{
    warn_of_pools(type, source);
    Rules rules = rules_in_force(type);
    if (check_spawning(&rules, source)) {
        warn_of_weapons(&rules, source);
        warn_of_harmless_enemies(&rules, source);
    }
    if (type->rotation.count == 0)
        warn_of_cover(type, seed, source);
}

void config_warn(const ServerConfig *config)
{
    warn_of_rooms(config);
    config_warn_of_type(&config->room, config->seed, "");
}
