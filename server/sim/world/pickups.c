#include "server/sim/world/pickups.h"

#include "server/sim/world/players.h"

enum { REACH = FIXED_ONE * 3 / 4 };

static void retire(World *world, Pickup *pickup, EntityEnd end)
{
    entities_retire(&world->entities, pickup->entity, end, world->tick);
    pool_return(&world->pickups, pickup);
}

void pickup_drop(World *world, Tile tile)
{
    const DrawnMap *drawn = world->arenas.drawn;
    if (map_cell(&world->map, tile) != CELL_FLOOR || (drawn && !drawn_map_reaches(drawn, tile)))
        return;
    EntityState state = {.kind = ENTITY_PICKUP,
                         .motion = motion_still(tile_centre(tile), world->tick)};
    Pickup *oldest = pool_victim(&world->pickups);
    if (oldest)
        entities_retire(&world->entities, oldest->entity, END_VANISHED, world->tick);
    entities_spawn(&world->entities, &world->pickups, state);
}

static Player *hurt_player_at(World *world, Vec2 at)
{
    GridCursor near = players_within(world, box_around(at, REACH, REACH));
    GRID_EACH (item, near) {
        Player *player = pool_get(&world->players, item->handle);
        if (player && player_is_active(player) &&
            player->actor.entity->state.health < world->rules.player_health)
            return player;
    }
    return NULL;
}

void pickups_collect(World *world)
{
    const Rules *rules = &world->rules;
    POOL_EACH (Pickup, pickup, &world->pickups) {
        const Motion *motion = &pickup->entity->state.motion;
        Player *player = hurt_player_at(world, motion->from);
        if (player) {
            EntityState *state = entity_change(player->actor.entity);
            state->health =
                (uint8_t)MIN(state->health + rules->pickup_health, rules->player_health);
            entity_change(pickup->entity)->player = player_number(player);
            retire(world, pickup, END_TAKEN);
        } else if (ticks_since(world->tick, motion->start) >= rules->pickup_ticks) {
            retire(world, pickup, END_VANISHED);
        }
    }
}

void pickups_clear(World *world)
{
    POOL_EACH (Pickup, pickup, &world->pickups)
        retire(world, pickup, END_VANISHED);
}
