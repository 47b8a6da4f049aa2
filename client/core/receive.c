#include "client/core/receive.h"

#include "client/core/view_recording.h"
#include <stdlib.h>
#include <string.h>

enum { ROUND_TRIP_SMOOTHING = 4 };

/* Nothing that was numbered on the last connection means anything on a new one. */
static void start_afresh(Client *client, const Welcome *welcome, Micros now)
{
    client->has_snapshot = false;
    free(client->early);
    client->early = NULL;
    client->stuck_for = 0;
    pending_commands_abandon(&client->pending, &client->listener, now);
    client->pending.sends_receipts =
        welcome->capabilities & client->session.join.capabilities & CAPABILITY_RESEND;
    replica_clear(&client->replica);
    shots_reset(&client->shots);
    const ClientSession *session = &client->session;
    community_state_begin(&client->room.community,
                          session_may_have_community(session) && !session->resumed);
}

static void note_arrival(Client *client, const SnapshotHeader *header, Micros now)
{
    uint8_t lost = client->has_snapshot ? (uint8_t)(header->sequence - client->sequence - 1) : 0;
    client->sequence = header->sequence;
    client->stats.snapshots_lost += lost;
    if (header->incremental)
        pending_commands_note_sequence(&client->pending, header->sequence, header->tick);
    else if (lost > 0)
        pending_commands_note_loss(&client->pending, now);
    Micros gap = client->stats.snapshots > 0 ? now - client->snapshot_arrived : 0;
    client->snapshot_arrived = now;
    client->stats.snapshots++;
    pending_commands_note_snapshot(&client->pending, header->tick, now);
    listener_emit(&client->listener, (Event){.type = EVENT_SNAPSHOT, .span = gap, .count = lost});
    if (header->echoes) {
        Micros sample = pending_commands_round_trip(header->ping, header->ping_held_ms, now);
        Micros *smooth = &client->stats.round_trip;
        /* One ping that sat out a stall says little about the link. */
        Micros change = MIN(sample - *smooth, *smooth + 200 * MILLISECOND);
        *smooth += change / (*smooth ? ROUND_TRIP_SMOOTHING : 1);
        listener_emit(&client->listener, (Event){.type = EVENT_PONG, .span = sample});
    }
}

static void reconcile(Client *client, const SnapshotHeader *header, ReplicaView view)
{
    for (uint32_t i = 0; i < view.count; i++) {
        const EntityState *state = &view.items[i].state;
        if (state->kind == ENTITY_PLAYER && state->player == client->room.own_number &&
            state->end == END_NONE) {
            client->own = *state;
            client->has_player = true;
        }
    }
    if (header->scores)
        client->own_score = header->score;
    if (header->playing)
        client->confirmed =
            (ConfirmedStep){header->tile, header->step_waited, header->commands_run};
    if (client->has_player && room_state_has_map(&client->room))
        movement_reconcile(&client->movement, client->confirmed, &client->own, &client->room,
                           &client->pending, interpolation_clock_is_steady(&client->clock));
    shots_reconcile(&client->shots, view, client_shot_context(client), &client->pending);
}

/* A new connection may be to a new world. Its ticks are counted on from the old ones all the same,
 * so that the drawn time does not go back. */
static int64_t unwrap(const Client *client, uint16_t low)
{
    if (!client->has_snapshot)
        return (client->tick / 65536 + 2) * 65536 + low;
    return client->tick + ticks_since(tick_expand(low, (Tick)client->tick), (Tick)client->tick);
}

static void interpolate(Client *client, ReplicaView view, int64_t tick, bool is_cut)
{
    ReplicaView before = replica_newest(&client->replica);
    /* After so long, an id may belong to something else. */
    if (tick - client->tick > SNAPSHOT_MAX_BASELINE_TICKS) {
        interpolator_clear(&client->interpolator);
        before = (ReplicaView){0};
    }
    interpolator_apply(&client->interpolator, before, view, is_cut, client->room.own_number);
}

const char *receive_recorded_snapshot(Client *client, Stream *stream, const SnapshotHeader *header,
                                      int64_t tick)
{
    ReplicaView view = replica_read(&client->replica, stream, header, (Tick)tick, 0);
    if (stream->error)
        return stream->error;
    interpolate(client, view, tick, header->cut);
    replica_clear(&client->replica);
    replica_keep(&client->replica, view);
    client->tick = tick;
    return NULL;
}

static const char *take_snapshot(Client *client, const uint8_t *bytes, size_t size, uint8_t counter,
                                 Micros now)
{
    Stream stream = stream_reader(bytes, size);
    SnapshotHeader header = {.sequence = counter};
    stream_snapshot_header(&stream, &header);
    client->pending.arrivals++;
    int64_t tick = unwrap(client, header.tick);
    if (stream.error || tick <= client->tick)
        return stream.error;
    if (header.chained && !replica_contains(&client->replica, (Tick)tick - header.baseline_ticks)) {
        pending_commands_note_loss(&client->pending, now);
        return NULL;
    }

    /* Only a baseline needs everything, and a blind client looks at nothing but its own. */
    uint32_t owner = client->blind && header.incremental ? client->room.own_number : 0;
    ReplicaView view = replica_read(&client->replica, &stream, &header, (Tick)tick, owner);
    if (stream.error)
        return stream.error;
    if (header.playing &&
        !pending_commands_confirm(&client->pending, header.commands_run, &client->listener, now))
        return "it confirms commands that were never sent";

    if (!client->has_snapshot) {
        client->clock.running = client->has_player = false;
        movement_reset(&client->movement);
    }
    if (!client->blind)
        interpolate(client, view, tick, header.cut);
    /* The server never goes back to an older baseline, except when the client stops being
     * optimistic. */
    if (header.incremental || (header.chained && client->pending.optimistic))
        replica_clear(&client->replica);
    else if (!header.chained && header.baseline_ticks > 0)
        replica_drop_before(&client->replica, view.tick - header.baseline_ticks);
    replica_keep(&client->replica, view);
    interpolation_clock_note_snapshot(&client->clock, (double)tick, now);
    note_arrival(client, &header, now);
    client->tick = tick;
    client->has_snapshot = true;
    if (header.playing || (header.incremental && client->has_player))
        reconcile(client, &header, view);
    if (!room_state_has_map(&client->room))
        return NULL;
    client->stuck_for = 0;
    if (client->session.status.phase != CLIENT_PLAYING)
        session_begin_play(&client->session);
    if (client->recording)
        view_recording_add_snapshot(client, header.cut);
    return NULL;
}

static void reject(Client *client, int message_type, const char *error)
{
    client->stats.decode_errors++;
    session_reject(&client->session, message_type, error);
}

/* Snapshots carry a newer score than the room's list of scores does. */
static void update_own_score(Client *client)
{
    RoomState *room = &client->room;
    if (client->has_snapshot && room->own_number < room->member_slots)
        room->members[room->own_number].row.score = client->own_score;
}

static void apply_snapshot(Client *client, const uint8_t *bytes, size_t size, uint8_t counter,
                           Micros now)
{
    const char *error = take_snapshot(client, bytes, size, counter, now);
    if (error)
        reject(client, MESSAGE_SNAPSHOT, error);
    update_own_score(client);
}

void receive_early_snapshot(Client *client, Micros now)
{
    EarlySnapshot *early = client->early;
    client->early = NULL;
    if (early && client->session.stage == SESSION_JOINED)
        apply_snapshot(client, early->bytes, early->size, early->counter, now);
    free(early);
}

/* An incremental snapshot that has overtaken the one before it waits for the end of this frame's
 * reading, which costs no time. The other has usually come by then, and need not be resent. */
static void receive_incremental(Client *client, const uint8_t *bytes, size_t size, uint8_t counter,
                                Micros now)
{
    uint8_t ahead = (uint8_t)(counter - client->sequence);
    if (ahead == 2 && client->has_snapshot && !client->early) {
        client->early = allocate(1, sizeof(EarlySnapshot) + size);
        *client->early = (EarlySnapshot){counter, size};
        memcpy(client->early->bytes, bytes, size);
        return;
    }
    if (ahead != 1)
        receive_early_snapshot(client, now);
    if (client->session.stage == SESSION_JOINED)
        apply_snapshot(client, bytes, size, counter, now);
    receive_early_snapshot(client, now);
}

void receive_state(Client *client, const uint8_t *packet, size_t size, Micros now)
{
    uint8_t opened[MESSAGE_MAX_BYTES];
    size = session_receive_state(&client->session, packet, size, opened, now);
    if (size > 0 && opened[0] == MESSAGE_SNAPSHOT)
        apply_snapshot(client, opened, size, 0, now);
    else if (size > 0 && opened[0] & SNAPSHOT_INCREMENTAL && client->pending.sends_receipts)
        receive_incremental(client, opened, size, secure_counter_of(packet), now);
}

void receive_control(Client *client, const uint8_t *packet, size_t size, Micros now)
{
    Message message;
    if (session_receive_control(&client->session, packet, size, &message, now)) {
        if (message.type == MESSAGE_WELCOME)
            start_afresh(client, &message.welcome, now);
        if (message.type == MESSAGE_RULES)
            client->shots.chambers = (ChamberPrediction){0};
        if (client->queries)
            server_queries_apply(client->queries, &message, now);
        int32_t cells_before = client->room.cells_received;
        const char *error = room_state_apply(&client->room, &message, &client->listener, now);
        if (client->room.cells_received > cells_before)
            client->stuck_for = 0;
        if (error)
            reject(client, message.type, error);
        else if (client->recording)
            view_recording_add_message(client, &message);
    }
    update_own_score(client);
}
