#include "server/sim/world/rewind_ghosts.h"

void ghosts_add(World *world, const Actor *actor)
{
    RewindGhost *fallen = pool_take(&world->fallen);
    *fallen = (RewindGhost){actor->born, world->tick, actor->layers, actor->history};
    world->ghost_index.fresh = false;
}

void ghosts_expire(World *world)
{
    for (RewindGhost *oldest; (oldest = pool_first(&world->fallen));) {
        if (ticks_since(world->tick, oldest->died) <= world->rules.max_rewind_ticks)
            return;
        pool_return(&world->fallen, oldest);
    }
}

GridCursor ghosts_within(World *world, Box box)
{
    Index *index = &world->ghost_index;
    if (!index->fresh) {
        grid_clear(&index->grid);
        POOL_EACH (const RewindGhost, fallen, &world->fallen)
            grid_add(&index->grid, motion_at(motion_history_newest(&fallen->history), fallen->died),
                     pool_handle(fallen));
        grid_sort(&index->grid);
        index->fresh = true;
    }
    return grid_query(&index->grid, box);
}
