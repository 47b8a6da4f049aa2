#include "server/core/replication/state_channel.h"

#include "server/core/connection/limits.h"

/* A client on a good link acknowledges at least four times a second. */
enum { STALL_TICKS = TICK_HZ * 6 / 10 };
enum { LONG_PATH_TICKS = ENTITY_LINGER_TICKS / 3 };

void state_channel_open(StateChannel *channel, const Connection *connection, World *world,
                        PlayerId player, const RecordCache *cache, uint32_t capabilities,
                        Micros now)
{
    *channel = (StateChannel){
        .world = world,
        .player = player,
        .stream = connection_is_stream(connection),
        .knows_campaign = capabilities & CAPABILITY_CAMPAIGN,
        .resends = capabilities & CAPABILITY_RESEND,
        .cache = cache,
        .last_input = now,
        .last_present = now,
        .score_tick = world_now(world),
        .newest_acknowledged = world_now(world),
    };
    channel->congestion.tolerates_delay = channel->resends;
    channel->congestion.ignores_gaps = !channel->resends;
    if (channel->resends)
        resend_encoder_init(&channel->resender, cache);
    else
        baseline_encoder_init(&channel->encoder, cache);
    if (player_id_is_set(player))
        world_reset_commands(world, player);
}

void state_channel_close(StateChannel *channel)
{
    if (channel->resends)
        resend_encoder_destroy(&channel->resender);
    else
        baseline_encoder_destroy(&channel->encoder);
}

static int32_t stall_ticks(const StateChannel *channel)
{
    return channel->congestion.usual_delay + STALL_TICKS;
}

static void take_acknowledgement(StateChannel *channel, const InputMessage *input, Tick now)
{
    Tick tick = tick_expand(input->acknowledged_tick, now);
    int32_t progress = ticks_since(tick, channel->newest_acknowledged);
    if (progress < 0 || !tick_reached(now, tick))
        return;
    /* A client asks for the optimistic baseline only with a new acknowledgement. So an old input
     * that arrives late cannot turn it back on. */
    if (!channel->resends && (progress > 0 || !input->optimistic))
        channel->encoder.chaining = input->optimistic;
    if (progress == 0)
        return;
    channel->newest_acknowledged = tick;
    /* A snapshot that sat out a stream's stall says nothing of what the link can carry. */
    int32_t delay = ticks_since(now, tick);
    if (!channel->stream || !channel->congestion.started || delay <= stall_ticks(channel))
        congestion_note_delay(&channel->congestion, delay, now);
    if (channel->resends) {
        Receipt receipt = resend_encoder_acknowledge(&channel->resender, channel->cache,
                                                     input->sequence, input->missing);
        channel->congestion.has_double_rate = channel->cache->ticks_apart == 1;
        if (receipt == RECEIPT_OF_LOSS)
            channel->player_age = 0;
        if (receipt != RECEIPT_STALE)
            congestion_note_delivery(&channel->congestion,
                                     (Delivery){tick, input->sequence, input->snapshots}, now);
        return;
    }
    const StoredSnapshot *snapshot = baseline_encoder_acknowledge(&channel->encoder, tick);
    if (snapshot)
        congestion_note_delivery(&channel->congestion,
                                 (Delivery){tick, snapshot->sequence, input->snapshots}, now);
}

/* A client that does not say what its screen shows is taken to draw a little behind the snapshot
 * that it acknowledges. */
static uint16_t screen_tick_of(const InputMessage *input)
{
    enum { USUAL_DRAW_DELAY_TICKS = 3 };
    return input->timed ? input->screen_tick
                        : (uint16_t)(input->acknowledged_tick - USUAL_DRAW_DELAY_TICKS);
}

/* Queues the commands that are new, and gives whether there were any. The
 * client will repeat any that do not fit. */
static bool take_commands(StateChannel *channel, const InputMessage *input)
{
    PlayerInfo player = world_player(channel->world, channel->player);
    uint8_t known = (uint8_t)(player.commands_run + player.commands_queued - input->first);
    for (uint32_t i = known; i < input->count; i++) {
        Command command = input->commands[i];
        if (command.type != COMMAND_SHOT && !input->timed)
            command.seen_tick = screen_tick_of(input);
        if (!world_queue_command(channel->world, channel->player, command))
            return true;
    }
    if (world_is_campaign(channel->world) && input->acknowledges)
        world_note_screen(channel->world, channel->player, screen_tick_of(input));
    return known < input->count;
}

bool state_channel_take_input(StateChannel *channel, const InputMessage *input, Micros now)
{
    channel->last_input = now;
    if (!input->away)
        channel->last_present = now;
    if (input->acknowledges)
        take_acknowledgement(channel, input, world_now(channel->world));
    if (input->pings) {
        channel->pinged = true;
        channel->ping = input->ping;
        channel->ping_arrived = now;
    }
    if (input->looks)
        channel->view_centre = box_clamp(map_box(world_map(channel->world)), input->look);
    return player_id_is_set(channel->player) && !input->away && take_commands(channel, input);
}

static bool has_score(const StateChannel *channel, Tick tick)
{
    if (channel->resends)
        return channel->congestion.started &&
               tick_reached(channel->newest_acknowledged, channel->score_tick);
    const StoredSnapshot *baseline = baseline_encoder_baseline(&channel->encoder, tick);
    return baseline && tick_reached(baseline->tick, channel->score_tick);
}

/* The player's part goes with their own record, so that the two always agree. */
static bool is_player_news(StateChannel *channel, const PlayerInfo *player)
{
    const ResendEncoder *resender = &channel->resender;
    if (player->commands_run != channel->commands_run || !tile_equal(player->tile, channel->tile) ||
        !tick_reached(resender->last_tick,
                      channel->cache->changed[entity_index(player->state->id)]))
        channel->player_age = 0;
    channel->commands_run = player->commands_run;
    channel->tile = player->tile;
    return channel->player_age++ <= resender->repeats;
}

static void describe_player(StateChannel *channel, Tick tick, SnapshotHeader *header, View *view)
{
    PlayerInfo player = world_player(channel->world, channel->player);
    header->playing = !channel->resends || is_player_news(channel, &player);
    header->commands_run = player.commands_run;
    header->step_waited = player.step_waited;
    header->tile = player.tile;
    if (channel->score != player.score) {
        channel->score = player.score;
        channel->score_tick = tick;
    }
    header->scores = !has_score(channel, tick);
    header->score = player.score;

    view->own = player.state;
    if (player.state->health > 0)
        channel->view_centre = motion_at(&player.state->motion, tick);
}

/* A proxy's buffers, or the client's own, can swallow seconds of snapshots while our socket looks
 * healthy. Then only the lack of acknowledgements shows that the stream has stalled. */
static bool is_stalled(const StateChannel *channel)
{
    uint32_t in_flight_ticks = 0;
    if (!channel->resends)
        in_flight_ticks = baseline_encoder_unacknowledged(&channel->encoder) * TICKS_PER_SNAPSHOT;
    else if (channel->congestion.started)
        in_flight_ticks = resend_encoder_unacknowledged(&channel->resender) *
                          (uint32_t)channel->cache->ticks_apart;
    return (int32_t)in_flight_ticks > stall_ticks(channel);
}

void state_channel_send_snapshot(StateChannel *channel, Connection *connection, RecordCache *cache,
                                 ServerStats *stats, Micros now)
{
    bool silent = now - channel->last_present > AWAY_AFTER;
    int level = MAX(channel->congestion.level, silent ? CONGESTION_SILENT : 0);
    if (cache->is_extra ? level > 0 || !channel->resends
                        : cache->updates % congestion_every(level) != 0)
        return;
    /* A stalled stream still gets the slowest rate, so that the client has one to acknowledge. */
    if (channel->stream &&
        ((is_stalled(channel) &&
          (cache->is_extra || cache->updates % congestion_every(CONGESTION_SLOWEST) != 0)) ||
         connection_is_behind(connection))) {
        stats->snapshots_skipped++;
        return;
    }

    SnapshotHeader header = {.echoes = channel->pinged, .ping = channel->ping};
    header.ping_held_ms = (uint8_t)MIN((now - channel->ping_arrived) / MILLISECOND, UINT8_MAX);
    channel->pinged = false;
    View view = {.budget_bytes = congestion_budget_bytes(level),
                 .knows_campaign = channel->knows_campaign};
    if (channel->resends)
        resend_encoder_plan(&channel->resender, level > 0,
                            !channel->stream && channel->congestion.usual_delay > LONG_PATH_TICKS);
    if (player_id_is_set(channel->player))
        describe_player(channel, cache->tick, &header, &view);
    view.centre = channel->view_centre;

    uint8_t bytes[MESSAGE_MAX_BYTES];
    size_t size = channel->resends
                      ? resend_encoder_write(&channel->resender, cache, view, &header, bytes)
                      : baseline_encoder_write(&channel->encoder, cache, view, &header, bytes);
    connection_send_bytes(connection, CHANNEL_STATE, bytes, size);
    congestion_note_sent(&channel->congestion, size);
    stats->snapshots++;
    stats->snapshots_cut += header.cut;
}

void state_channel_prefetch(const StateChannel *channel, const Connection *connection)
{
    prefetch(connection, offsetof(Connection, secure.binding));
    if (channel->resends)
        resend_encoder_prefetch(&channel->resender, channel->cache);
}
