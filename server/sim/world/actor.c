#include "server/sim/world/actor.h"

#include <stdlib.h>

static void publish(World *world, Actor *actor, const Motion *motion)
{
    entity_change(actor->entity)->motion = *motion;
    if (motion->ticks > 0) {
        Vec2 path = vec2_sub(motion->to, motion->from);
        Fixed speed = MAX(abs(path.x), abs(path.y)) / motion->ticks + 1;
        world->top_speed_per_tick = MAX(world->top_speed_per_tick, speed);
    }
}

void actor_place(World *world, Actor *actor, Motion motion)
{
    actor->born = world->tick;
    motion_history_reset(&actor->history, motion);
    publish(world, actor, &motion);
}

void actor_follow(World *world, Actor *actor, const Motion *motion)
{
    if (!motion_equal(motion, motion_history_newest(&actor->history))) {
        motion_history_push(&actor->history, *motion);
        publish(world, actor, motion);
    } else if (ticks_since(world->tick, motion_end(&actor->entity->state.motion)) >
               MOTION_MAX_TICKS) {
        /* The wire's 16-bit ticks would make a much older start look like a future one. */
        entity_change(actor->entity)->motion = motion_still(motion->to, world->tick);
    }
}

static uint16_t *occupant_count(World *world, const Actor *actor)
{
    Occupants *occupants = &world->occupants[map_index(&world->map, actor->held)];
    return actor_is_player(actor) ? &occupants->players : &occupants->chasers;
}

void actor_release_tile(World *world, Actor *actor)
{
    if (actor->holding)
        (*occupant_count(world, actor))--;
    actor->holding = false;
}

void actor_hold_tile(World *world, Actor *actor, Tile tile)
{
    actor_release_tile(world, actor);
    actor->holding = true;
    actor->held = tile;
    (*occupant_count(world, actor))++;
}

void actor_show_hit(Actor *actor, uint8_t health)
{
    EntityState *state = entity_change(actor->entity);
    state->health = health;
    state->hurts = (uint8_t)((state->hurts + 1) % ENTITY_HURTS_WRAP);
}

static GridCursor actors_within(const World *world, SpatialIndex *index, const Pool *pool, Box box)
{
    if (!index->fresh) {
        grid_clear(&index->grid);
        POOL_EACH (const Actor, actor, pool)
            grid_add(&index->grid, actor_at(actor, world->tick), pool_handle(actor));
        grid_sort(&index->grid);
        index->fresh = true;
    }
    return grid_query(&index->grid, box);
}

GridCursor players_within(World *world, Box box)
{
    return actors_within(world, &world->player_index, &world->players, box);
}

/* Visiting every enemy costs more than widening the search by how far one can have moved. A new
 * one is in the index before it is old enough to be hit. */
GridCursor enemies_near(World *world, Box box)
{
    enum { INDEX_LIFE_TICKS = 6 };
    SpatialIndex *index = &world->enemy_index;
    index->fresh &= ticks_since(world->tick, world->enemies_indexed) < INDEX_LIFE_TICKS;
    if (!index->fresh)
        world->enemies_indexed = world->tick;
    Fixed moved = world->top_speed_per_tick * ticks_since(world->tick, world->enemies_indexed);
    return actors_within(world, index, &world->enemies, box_spanning(box.min, box.max, moved));
}
