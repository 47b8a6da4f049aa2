#include "server/sim/world/rewind_ghosts.h"

void ghosts_add(World *world, const Actor *actor)
{
    RewindGhost *ghost = pool_take(&world->ghosts);
    *ghost = (RewindGhost){actor->born,   world->tick, actor->entity->state.id,
                           actor->layers, actor->size, actor->history};
    world->ghost_index.fresh = false;
}

void ghosts_expire(World *world)
{
    for (RewindGhost *oldest; (oldest = pool_first(&world->ghosts));) {
        if (ticks_since(world->tick, oldest->died) <= world->rules.max_rewind_ticks)
            return;
        pool_return(&world->ghosts, oldest);
    }
}

GridCursor ghosts_within(World *world, Box box)
{
    SpatialIndex *index = &world->ghost_index;
    if (!index->fresh) {
        grid_clear(&index->grid);
        POOL_EACH (const RewindGhost, ghost, &world->ghosts)
            grid_add(&index->grid, motion_at(motion_history_newest(&ghost->history), ghost->died),
                     pool_handle(ghost));
        grid_sort(&index->grid);
        index->fresh = true;
    }
    return grid_query(&index->grid, box);
}
