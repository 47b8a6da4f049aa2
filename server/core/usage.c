#include "server/core/usage.h"

#define POOL_NAME(name, field) #name,
const char *const pool_names[POOL_KINDS] = {ROOM_POOLS(POOL_NAME) SERVER_POOLS(POOL_NAME)};

static void add_pool(PoolUse *use, const Pool *pool, bool is_open)
{
    use->live += is_open ? pool->live : 0;
    use->capacity += is_open ? pool->capacity : 0;
    use->high_water = MAX(use->high_water, pool->high_water);
    use->exhausted += pool->exhausted;
}

static void add_world(Usage *usage, const World *world, bool is_open)
{
    usage->shots_fired += world->shots_fired;
    usage->shots_hit += world->shots_hit;
#define ADD(name, field) add_pool(&usage->pools[POOL_OF_##name], &world->field, is_open);
    ROOM_POOLS(ADD)
#undef ADD
}

void inventory_retire(Server *server, const Room *room)
{
    add_world(&server->closed_rooms, room->world, false);
}

Usage server_usage(const Server *server)
{
    Usage usage = server->closed_rooms;
    POOL_EACH (const Room, room, &server->rooms)
        add_world(&usage, room->world, true);
#define ADD(name, field) add_pool(&usage.pools[POOL_OF_##name], &server->field, true);
    SERVER_POOLS(ADD)
#undef ADD
    POOL_EACH (const Seat, seat, &server->seats) {
        usage.players += seat->connection && seat->player;
        usage.spectators += seat->connection && !seat->player;
        usage.away += !seat->connection;
    }
    return usage;
}
