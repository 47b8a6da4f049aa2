#include "server/sim/fallen.h"

void fallen_add(World *world, const Actor *actor)
{
    Fallen *fallen = pool_take(&world->fallen);
    *fallen = (Fallen){actor->born, world->tick, actor->layers, actor->trail};
    world->fallen_index.fresh = false;
}

void fallen_expire(World *world)
{
    for (Fallen *oldest; (oldest = pool_first(&world->fallen));) {
        if (ticks_since(world->tick, oldest->died) <= world->rules.max_rewind_ticks)
            return;
        pool_return(&world->fallen, oldest);
    }
}

GridCursor fallen_within(World *world, Box box)
{
    Index *index = &world->fallen_index;
    if (!index->fresh) {
        grid_clear(&index->grid);
        POOL_EACH (const Fallen, fallen, &world->fallen)
            grid_add(&index->grid, motion_at(trail_newest(&fallen->trail), fallen->died),
                     pool_handle(fallen));
        grid_sort(&index->grid);
        index->fresh = true;
    }
    return grid_query(&index->grid, box);
}
