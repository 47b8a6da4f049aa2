#include "server/core/replication/state_channel.h"

#include "server/core/connection/connection.h"

static void take_acknowledgement(Connection *connection, const InputMessage *input, Tick now)
{
    Tick tick = tick_expand(input->acknowledged_tick, now);
    int32_t progress = ticks_since(tick, connection->newest_acknowledged);
    if (progress < 0 || !tick_reached(now, tick))
        return;
    /* Trust always begins with a new acknowledgement, so an overtaken input cannot restore it. */
    if (progress > 0 || !input->optimistic)
        connection->encoder.chaining = input->optimistic;
    if (progress == 0)
        return;
    connection->newest_acknowledged = tick;
    congestion_note_delay(&connection->congestion, ticks_since(now, tick), now);
    const StoredSnapshot *frame = delta_encoder_acknowledge(&connection->encoder, tick);
    if (frame)
        congestion_note_delivery(&connection->congestion, frame->sequence, input->snapshots);
}

/* Queues those that are new. What does not fit will be repeated. */
static void take_commands(World *world, Player *player, const InputMessage *input)
{
    uint8_t known = (uint8_t)(player->commands_run + player->commands_queued - input->first);
    for (uint32_t i = known; i < input->count; i++)
        if (!player_command(world, player, input->commands[i]))
            break;
}

void exchange_take_input(Connection *connection, const InputMessage *input, Micros now)
{
    Seat *seat = connection->seat;
    World *world = seat->room->world;
    seat->confirmed = true;
    connection->heard = now;
    if (input->acknowledges)
        take_acknowledgement(connection, input, world->tick);
    if (input->pings) {
        connection->pinged = true;
        connection->ping = input->ping;
        connection->ping_arrived = now;
    }
    if (input->looks)
        connection->look = box_clamp(map_box(&world->map), input->look);
    if (seat->player) {
        Micros loaded_for = ticks_to_micros(world->tick - connection->map_began);
        player_set_away(world, seat->player, input->loading && loaded_for < LOADING_TIMEOUT);
        take_commands(world, seat->player, input);
    }
}

static void describe_player(Connection *connection, SnapshotHeader *header, View *view)
{
    Seat *seat = connection->seat;
    const Player *player = seat->player;
    Tick tick = seat->room->world->tick;
    header->playing = true;
    header->commands_run = player->commands_run;
    header->step_waited = player->step_waited;
    header->tile = player->stepper.tile;

    if (seat->score != player->score) {
        seat->score = player->score;
        seat->score_tick = tick;
    }
    const StoredSnapshot *baseline = delta_encoder_baseline(&connection->encoder, tick);
    header->scores = !baseline || !tick_reached(baseline->tick, seat->score_tick);
    header->score = player->score;

    view->own = &player->actor.entity->state;
    if (view->own->health > 0)
        connection->look = actor_at(&player->actor, tick);
}

void exchange_send_snapshot(Server *server, Connection *connection, Micros now)
{
    Room *room = connection->seat->room;
    int level = MAX(connection->congestion.level,
                    now - connection->heard > AWAY_AFTER ? CONGESTION_SILENT : 0);
    if (room->snapshots % congestion_every(level) != 0)
        return;

    SnapshotHeader header = {.echoes = connection->pinged, .ping = connection->ping};
    header.ping_held_ms = (uint8_t)MIN((now - connection->ping_arrived) / MILLISECOND, UINT8_MAX);
    connection->pinged = false;
    View view = {.budget_bytes = congestion_budget_bytes(level)};
    if (connection->seat->player)
        describe_player(connection, &header, &view);
    view.centre = connection->look;

    uint8_t bytes[MESSAGE_MAX_BYTES];
    size_t size = delta_encoder_write(&connection->encoder, &room->cache, view, &header, bytes);
    connection_send_bytes(server, connection, CHANNEL_STATE, bytes, size);
    server->stats.snapshots++;
    server->stats.snapshots_cut += header.cut;
}
