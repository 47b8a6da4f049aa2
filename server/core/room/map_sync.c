#include "server/core/room/map_sync.h"

#include "common/rules/view.h"
#include "server/core/connection/connection.h"
#include "server/core/room/message_batcher.h"

enum {
    MAP_MESSAGES_AT_ONCE = 4,
    /* More than a player can walk between two catch-ups. */
    NEARBY_MARGIN = 12 * FIXED_ONE,
};

void map_feed_continue(Server *server, Connection *connection)
{
    const Map *map = &connection->seat->room->world->map;
    int32_t *next = &connection->cells_sent;
    for (int i = 0; i < MAP_MESSAGES_AT_ONCE && *next < map_area(map); i++) {
        Message message = {.type = MESSAGE_CELLS};
        while (message.cells.count < MAP_RUNS && *next < map_area(map)) {
            struct CellRun *run = &message.cells.runs[message.cells.count++];
            run->cell = map->cells[*next];
            for (; *next < map_area(map) && map->cells[*next] == run->cell &&
                   run->length < MAP_MAX_RUN;
                 ++*next)
                run->length++;
        }
        connection_send(server, connection, &message);
    }
}

void map_feed_start(Server *server, Connection *connection)
{
    const Map *map = &connection->seat->room->world->map;
    connection_send(server, connection,
                    &(Message){.type = MESSAGE_MAP, .map = {map->width, map->height}});
    connection->cells_sent = 0;
    connection->map_began = connection->seat->room->world->tick;
    map_feed_continue(server, connection);
}

static void add_change(Listing *listing, Tile tile)
{
    CellChanges *list = &listing->message.changes;
    list->rows[listing_next_row(listing, &list->count, CHANGE_ROWS)] =
        (struct CellChange){tile, map_cell(&listing->room->world->map, tile)};
}

/* Those in the box, to one connection or to the room. */
static void send_changes(Listing *listing, Box box)
{
    const World *world = listing->room->world;
    for (const SimEvent *events = world->events; events < world->events + world->event_count;
         events++)
        if (events->type == SIM_EVENT_CELL && box_contains(box, tile_centre(events->tile)))
            add_change(listing, events->tile);
    listing_flush(listing, &listing->message.changes.count);
}

void map_feed_catch_up(Server *server, Room *room)
{
    if (room->untold_tile_count == 0)
        return;
    Listing listing = {server, room, NULL, {.type = MESSAGE_CHANGES}};
    for (uint32_t i = 0; i < room->untold_tile_count; i++)
        add_change(&listing, room->untold_tiles[i]);
    listing_flush(&listing, &listing.message.changes.count);
    room->untold_tile_count = 0;
}

void map_feed_publish_changes(Server *server, Room *room)
{
    const World *world = room->world;
    if (world->event_count == 0)
        return;
    Listing listing = {server, room, NULL, {.type = MESSAGE_CHANGES}};
    if (!room_is_crowd(room)) {
        send_changes(&listing, map_box(&world->map));
        return;
    }
    ROOM_EACH (seat, room) {
        listing.connection = seat->connection;
        if (seat->connection)
            send_changes(&listing,
                         box_around(seat->connection->look, VIEW_HALF_WIDTH + NEARBY_MARGIN,
                                    VIEW_HALF_HEIGHT + NEARBY_MARGIN));
    }
    for (const SimEvent *events = world->events; events < world->events + world->event_count;
         events++) {
        if (room->untold_tile_count == CHANGE_ROWS)
            map_feed_catch_up(server, room);
        if (events->type == SIM_EVENT_CELL)
            room->untold_tiles[room->untold_tile_count++] = events->tile;
    }
}
