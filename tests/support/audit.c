#include "tests/support/audit.h"

#include "common/base/text.h"

static bool adds_up(const Pool *pool)
{
    uint32_t live = 0, spare = 0;
    for (const void *item = pool_first(pool); item; item = pool_after(item))
        live++;
    for (const PoolSlot *slot = pool->free; slot; slot = slot->newer)
        spare++;
    return live == pool->live && live == pool->taken - pool->returned &&
           live + spare == pool->capacity && pool->capacity <= pool->max_capacity;
}

static const char *audit_world(const World *world)
{
    const Pool *pools[] = {&world->players, &world->bullets, &world->enemies, &world->fires,
                           &world->pickups};
    uint32_t entities = 0;
    for (size_t i = 0; i < COUNT_OF(pools); i++) {
        if (!adds_up(pools[i]))
            return "a pool of a world does not add up";
        entities += pools[i]->live;
    }
    for (const Entity *entity = world->entities.first_retired; entity;
         entity = entity->next_retired) {
        if (ticks_since(world->tick, entity->retired_tick) > 2 * ENTITY_LINGER_TICKS)
            return "an entity lingers for too long";
        entities++;
    }
    if (!adds_up(&world->fallen) || !adds_up(&world->entities.pool) ||
        entities != world->entities.pool.live)
        return "a world's entities are not those of its objects";
    int32_t flying = 0;
    POOL_EACH (const Player, player, &world->players)
        flying += player->bullets_flying;
    return flying == (int32_t)world->bullets.live ? NULL : "a bullet belongs to no player";
}

static bool has_namesake(const Seat *seat)
{
    ROOM_EACH (other, seat->room)
        if (other->number < seat->number && text_names_match(other->name, seat->name))
            return true;
    return false;
}

static const char *audit_room(const Room *room)
{
    uint32_t players = 0, spectators = 0;
    ROOM_EACH (seat, room) {
        if (seat->room != room || room->seats[seat->number] != seat ||
            (seat->connection && seat->connection->seat != seat))
            return "a seat is not where it says it is";
        if (text_name_fault(seat->name) || has_namesake(seat))
            return "a seat has a bad name, or another's";
        (*(seat->player ? &players : &spectators))++;
    }
    if (players + spectators == 0)
        return "an empty room is open";
    if (players != room->players || spectators != room->spectators ||
        players != room->world->players.live)
        return "a room miscounts its members";
    return audit_world(room->world);
}

const char *audit_server(const Server *server)
{
    if (!adds_up(&server->connections) || !adds_up(&server->seats) || !adds_up(&server->rooms))
        return "a pool of the server does not add up";
    uint32_t seats = 0, connections = 0, seated = 0, scheduled = 0;
    POOL_EACH (const Room, room, &server->rooms) {
        const char *fault = audit_room(room);
        if (fault)
            return fault;
        seats += room->players + room->spectators;
    }
    for (uint32_t peer = 0; peer < server->peers; peer++) {
        connections += server->by_peer[peer] != NULL;
        seated += server->by_peer[peer] && server->by_peer[peer]->seat;
    }
    for (size_t slice = 0; slice < COUNT_OF(server->slices); slice++)
        for (const Room *room = server->slices[slice]; room; room = room->next_in_slice)
            scheduled++;
    if (seats != server->seats.live)
        return "a seat is in no room";
    if (connections != server->connections.live || seated != server->seated)
        return "the server miscounts its connections";
    return scheduled == server->rooms.live ? NULL : "a room is in no slice";
}

const char *audit_empty_server(const Server *server)
{
    if (server->connections.live > 0 || server->seats.live > 0 || server->rooms.live > 0)
        return "a connection, a seat or a room is left";
    return server_deadline(server) == NEVER ? audit_server(server) : "an empty server has work";
}
