#include "server/sim/world/world.h"

void world_emit(World *world, SimEvent event)
{
    if (world->event_count == world->event_capacity) {
        world->event_capacity *= 2;
        world->events = reallocate(world->events, world->event_capacity, sizeof(SimEvent));
    }
    world->events[world->event_count++] = event;
}
