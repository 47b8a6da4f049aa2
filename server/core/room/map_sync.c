#include "server/core/room/map_sync.h"

#include "common/rules/view.h"
#include "server/core/room/message_batcher.h"

#include <stdlib.h>

enum {
    MAP_MESSAGES_AT_ONCE = 4,
    /* More than a player can walk between two catch-ups. */
    NEARBY_MARGIN = 12 * FIXED_ONE,
};

void map_sync_init(MapSync *sync)
{
    *sync = (MapSync){.pending = reallocate(NULL, CHANGE_ROWS, sizeof(Tile))};
}

void map_sync_destroy(MapSync *sync)
{
    free(sync->pending);
}

void map_sync_continue(Seat *seat, const World *world)
{
    const Map *map = world_map(world);
    int32_t *next = &seat->map_cells_sent;
    for (int i = 0; i < MAP_MESSAGES_AT_ONCE && *next < map_area(map); i++) {
        Message message = {.type = MESSAGE_CELLS};
        cell_runs_fill(&message.cells, map, next);
        connection_send(seat->connection, &message);
    }
}

/* A run of equal cells takes about two bytes. */
static size_t map_bytes(const Map *map)
{
    size_t runs = 1;
    for (int32_t i = 1; i < map_area(map); i++)
        runs += map->cells[i] != map->cells[i - 1];
    return 2 * runs;
}

void map_sync_measure(MapSync *sync, const World *world)
{
    sync->map_bytes = map_bytes(world_map(world));
}

static Message describe_map(const World *world)
{
    const Map *map = world_map(world);
    Message message = {.type = MESSAGE_MAP, .map = {.width = map->width, .height = map->height}};
    if (world_drawn_map(world))
        message.map.caption = world_drawn_map(world)->caption;
    return message;
}

void map_sync_start(const MapSync *sync, Seat *seat, const World *world, bool shielded)
{
    Message header = describe_map(world);
    connection_send(seat->connection, &header);
    seat->map_cells_sent = 0;
    activity_expect_loading(&seat->activity, sync->map_bytes, shielded, world_now(world));
    map_sync_continue(seat, world);
}

static void add_change(MessageBatcher *batcher, const World *world, Tile tile)
{
    CellChanges *list = &batcher->message.changes;
    list->rows[batcher_next_row(batcher, &list->count, CHANGE_ROWS)] =
        (struct CellChange){tile, map_cell(world_map(world), tile)};
}

static void send_changes_within(MessageBatcher *batcher, const World *world, Box box)
{
    SimEvents events = world_events(world);
    for (const SimEvent *event = events.begin; event < events.end; event++)
        if (event->type == SIM_EVENT_CELL && box_contains(box, tile_centre(event->tile)))
            add_change(batcher, world, event->tile);
    batcher_flush(batcher, &batcher->message.changes.count);
}

void map_sync_catch_up(MapSync *sync, const Members *members, const World *world)
{
    if (sync->pending_count == 0)
        return;
    MessageBatcher batcher = {members, NULL, {.type = MESSAGE_CHANGES}};
    for (uint32_t i = 0; i < sync->pending_count; i++)
        add_change(&batcher, world, sync->pending[i]);
    batcher_flush(&batcher, &batcher.message.changes.count);
    sync->pending_count = 0;
}

void map_sync_publish(MapSync *sync, const Members *members, const World *world)
{
    SimEvents events = world_events(world);
    if (events.begin == events.end)
        return;
    MessageBatcher batcher = {members, NULL, {.type = MESSAGE_CHANGES}};
    if (!members_are_crowd(members)) {
        send_changes_within(&batcher, world, map_box(world_map(world)));
        return;
    }
    MEMBERS_EACH (seat, members) {
        batcher.connection = seat->connection;
        if (seat->connection)
            send_changes_within(&batcher, world,
                                box_around(seat->channel.view_centre,
                                           VIEW_HALF_WIDTH + NEARBY_MARGIN,
                                           VIEW_HALF_HEIGHT + NEARBY_MARGIN));
    }
    for (const SimEvent *event = events.begin; event < events.end; event++) {
        if (sync->pending_count == CHANGE_ROWS)
            map_sync_catch_up(sync, members, world);
        if (event->type == SIM_EVENT_CELL)
            sync->pending[sync->pending_count++] = event->tile;
    }
}
