#include "client/core/client.h"

#include "client/core/interpolation/hazard_parts.h"
#include "client/core/receive.h"
#include "client/core/state.h"
#include "client/core/view_recording.h"
#include "common/base/text.h"
#include "common/campaign/hazard.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Longer than ENet goes on resending one packet. */
#define STUCK_TIMEOUT (30 * SECOND)
#define LONGEST_COUNTED_FRAME (250 * MILLISECOND)

Client *client_create_offline(Listener listener)
{
    Client *client = allocate(1, sizeof *client);
    client->listener = listener;
    client->room.rules = rules_default();
    replica_init(&client->replica);
    interpolator_init(&client->interpolator);
    movement_reset(&client->movement);
    client->session.stage = SESSION_ENDED;
    client->session.status.phase = CLIENT_PLAYING;
    return client;
}

Client *client_create(const ClientDesc *desc, Micros now)
{
    Client *client = client_create_offline(desc->listener);
    client->blind = desc->blind;
    client->room.community.ignores_news = desc->blind || desc->wish.is_bot;
    client->updated = now;
    SessionDesc session = {
        .transport = desc->transport,
        .listener = desc->listener,
        .name = desc->name,
        .room = desc->room,
        .password = desc->password,
        .server_key = desc->server_key,
        .identity = desc->identity,
        .resume = desc->resume,
        .spectate = desc->spectate,
        .wish = &desc->wish,
    };
    session_start(&client->session, &session, now);
    return client;
}

void client_destroy(Client *client)
{
    client_stop_recording(client);
    session_destroy(&client->session);
    replica_destroy(&client->replica);
    interpolator_destroy(&client->interpolator);
    room_state_destroy(&client->room);
    free(client->early);
    free(client->queries);
    free(client->rendered);
    free(client);
}

void client_connected(Client *client, Micros now)
{
    session_connected(&client->session, now);
}

void client_received(Client *client, Channel channel, const uint8_t *bytes, size_t size, Micros now)
{
    if (channel == CHANNEL_STATE)
        receive_state(client, bytes, size, now);
    else
        receive_control(client, bytes, size, now);
}

void client_disconnected(Client *client, Micros now)
{
    session_disconnected(&client->session, now);
}

bool client_is_settled(const Client *client)
{
    return client->pending.count == 0 && client->shots.count == 0;
}

void client_leave(Client *client)
{
    pending_commands_abandon(&client->pending, &client->listener, client->updated);
    session_leave(&client->session);
}

const char *client_say(Client *client, const char *text)
{
    if (client->session.stage != SESSION_JOINED)
        return "cannot be sent without a connection";
    if (strlen(text) >= CHAT_SIZE)
        return "is too long";
    const char *fault = text[0] ? text_fault(text) : "is empty";
    if (fault)
        return fault;
    session_say(&client->session, text);
    return NULL;
}

void client_request(Client *client, LobbyRequest request)
{
    if (client->session.stage == SESSION_JOINED && client->room.lobby.exists)
        session_send(&client->session, &(Message){.type = MESSAGE_REQUEST, .request = request});
}

void client_choose(Client *client, Choice choice)
{
    if (client->session.stage == SESSION_JOINED && client->room.campaign.exists)
        session_send(&client->session, &(Message){.type = MESSAGE_CHOICE, .choice = choice});
}

const RoomList *client_rooms(const Client *client)
{
    return client->session.rooms;
}

void client_browse_from(Client *client, uint32_t first)
{
    session_browse_from(&client->session, first);
}

static bool has_body(const Client *client)
{
    return client->has_player && client->movement.placed;
}

static bool is_standing(const Client *client)
{
    return has_body(client) && client->own.health > 0;
}

static void send_input(Client *client, const Controls *controls, Micros now)
{
    InputMessage input;
    client->pending.timed = client->room.campaign.exists && is_standing(client);
    if (!pending_commands_take_input(&client->pending, &input, client->stats.round_trip, now))
        return;
    input.looks = client->has_snapshot && !(client->has_player && client->own.health > 0);
    input.loading = !room_state_has_map(&client->room);
    input.away = controls->away;
    input.screen_tick = (uint16_t)tick_of_time(client->clock.drawn);
    input.look = point_to_wire(controls->look);
    uint8_t bytes[MESSAGE_MAX_BYTES];
    Stream stream = stream_writer(bytes, sizeof bytes);
    stream_input(&stream, &input);
    if (input.timed)
        stream_input_times(&stream, &input);
    if (input.acknowledges && client->pending.sends_receipts)
        stream_input_receipt(&stream, &input);
    ASSERT(!stream.error);
    session_send_bytes(&client->session, CHANNEL_STATE, bytes, stream.at);
}

/* The client's player is drawn ahead of everything else, so its events are moved to where it is. */
static void on_interpolated_event(void *context, const Event *event)
{
    const Client *client = context;
    Event moved = *event;
    if (has_body(client) && event->id == client->own.id)
        moved.at = movement_position(&client->movement);
    listener_emit(&client->listener, moved);
}

/* The session notices silence. This notices a server that talks, but never lets the game go on. */
static void watch_progress(Client *client, Micros elapsed, Micros now)
{
    /* A pause of our own is not held against the server. */
    client->stuck_for += MIN(elapsed, LONGEST_COUNTED_FRAME);
    if (client->session.stage != SESSION_JOINED || client->stuck_for < STUCK_TIMEOUT)
        return;
    if (room_state_has_map(&client->room))
        session_disconnected(&client->session, now);
    else
        session_reject(&client->session, MESSAGE_MAP, "the rest of the map never came");
}

static void send_queries(Client *client, Micros now)
{
    ClientSession *session = &client->session;
    Message message = {.type = MESSAGE_QUERY};
    if (session->stage != SESSION_JOINED && session->stage != SESSION_BROWSING)
        server_queries_interrupt(client->queries);
    else if (!session_may_have_community(session))
        server_queries_give_up(client->queries);
    else if (server_queries_next(client->queries, &message.query, now))
        session_send(session, &message);
}

void client_update(Client *client, const Controls *controls, Micros now)
{
    if (client->early)
        receive_early_snapshot(client, now);
    /* In a pause, no time passes for the game. The inputs go on, to keep the connection. */
    bool paused = lobby_state_is_paused(&client->room.lobby);
    Micros elapsed = paused ? 0 : now - client->updated;
    double elapsed_ticks = micros_to_ticks(elapsed);
    client->updated = now;
    session_update(&client->session, now);
    if (client->queries)
        send_queries(client, now);
    watch_progress(client, elapsed, now);
    (paused ? interpolation_clock_hold : interpolation_clock_update)(&client->clock, now);
    movement_advance(&client->movement, elapsed_ticks);

    if (client->session.status.phase == CLIENT_PLAYING && is_standing(client) && !paused &&
        room_state_has_map(&client->room)) {
        Micros due = controls->due ? controls->due : now;
        if (!pending_commands_is_stuck(&client->pending, client->stats.round_trip, now))
            movement_steer(&client->movement, controls, &client->room, &client->pending,
                           client->clock.drawn, due);
        shots_pull_trigger(&client->shots, controls, client_shot_context(client), &client->pending,
                           due);
    }
    shots_advance(&client->shots, client_shot_context(client), elapsed_ticks);
    /* Motion can be guessed past the newest snapshot, but events cannot. */
    Tick known = tick_of_time(fmin(client->clock.drawn, client->clock.newest));
    interpolator_advance(&client->interpolator, known, &(Listener){client, on_interpolated_event});

    if (client->session.stage == SESSION_JOINED)
        send_input(client, controls, now);
}

static RenderEntity render_own_player(const Client *client)
{
    const EntityState *own = &client->own;
    return (RenderEntity){
        .id = own->id,
        .kind = ENTITY_PLAYER,
        .at = movement_position(&client->movement),
        .velocity = movement_velocity(&client->movement),
        .goal = point_of(tile_centre(client->movement.tile)),
        .player = own->player,
        .health = own->health,
        .safe = own->safe,
        .detail = own->detail,
        .own = true,
    };
}

/* Parts beyond this many are not drawn. */
enum { MOST_HAZARD_PARTS = 2048 };

RenderEntities client_render_entities(Client *client)
{
    size_t spare = client->room.campaign.exists ? MOST_HAZARD_PARTS : 0;
    size_t most = client->interpolator.capacity + MAX_PREDICTED_SHOTS + 1 + spare;
    if (client->rendered_capacity < most) {
        client->rendered_capacity = most;
        client->rendered = reallocate(client->rendered, most, sizeof(RenderEntity));
    }
    size_t count = 0;
    double drawn = client->clock.drawn;
    for (uint32_t i = 0; i < client->interpolator.count; i++) {
        const InterpolatedEntity *interpolated = &client->interpolator.entities[i];
        bool own = client->has_player && interpolated->latest.id == client->own.id;
        if (own || !interpolated_entity_is_visible(interpolated, drawn))
            continue;
        if (!entity_is_hazard(interpolated->latest.kind)) {
            client->rendered[count++] = interpolated_entity_render(interpolated, drawn);
        } else if (spare >= HAZARD_MAX_PARTS) {
            size_t parts = hazard_parts_render(&interpolated->latest, &client->room.rules,
                                               &client->room.map, drawn, &client->rendered[count]);
            count += parts;
            spare -= parts;
        }
    }
    if (has_body(client))
        client->rendered[count++] = render_own_player(client);
    for (uint32_t i = 0; i < client->shots.count; i++)
        count += predicted_shot_render(&client->shots.shots[i], client_shot_context(client),
                                       &client->rendered[count]);
    return (RenderEntities){client->rendered, count};
}

void client_prefetch(const Client *client)
{
    prefetch(client, offsetof(Client, pending.commands) + 1);
    prefetch(&client->pending.has_unsent_command, offsetof(Client, replica.history.frames[2]) -
                                                      offsetof(Client, pending.has_unsent_command));
    prefetch(&client->room.rules, offsetof(Rules, enemy_health));
    prefetch(&client->room.map, offsetof(Client, session.status.text) - offsetof(Client, room.map));
    prefetch(&client->shots, offsetof(ShotPrediction, shots[2]));
}

bool client_resume_ticket(const Client *client, ResumeTicket *ticket)
{
    return session_resume_ticket(&client->session, ticket);
}

const ClientStatus *client_status(const Client *client)
{
    return &client->session.status;
}

const RoomState *client_room(const Client *client)
{
    return &client->room;
}

OwnPlayer client_own_player(const Client *client)
{
    if (!has_body(client))
        return (OwnPlayer){0};
    return (OwnPlayer){
        .exists = true,
        .at = movement_position(&client->movement),
        .tile = client->movement.tile,
        .health = client->own.health,
        .bullets = shots_bullets_left(&client->shots, &client->room, &client->movement),
        .busy = movement_is_busy(&client->movement),
    };
}

Cylinder client_cylinder(const Client *client)
{
    const RoomState *room = &client->room;
    if (!room->campaign.exists || !has_body(client))
        return (Cylinder){0};
    Cylinder cylinder = {
        room->rules.player_bullets, shots_next_chamber(&client->shots, &room->rules), {{0}}};
    for (int i = 0; i < cylinder.count; i++) {
        cylinder.bullets[i].upgrades =
            campaign_state_build(&room->campaign, room->own_number)->bullets[i];
        cylinder.bullets[i].readiness =
            chambers_readiness(&client->shots.chambers, (uint8_t)i, client->movement.time);
    }
    return cylinder;
}

ClientStats client_stats(const Client *client)
{
    const InterpolationClock *clock = &client->clock;
    ClientStats stats = client->stats;
    stats.steps = client->movement.steps;
    stats.corrections = client->movement.corrections;
    stats.shots_fired = client->shots.fired;
    stats.shots_hit = client->shots.hits;
    stats.draw_delay = (Micros)((clock->updated - clock->offset - clock->drawn) * SECOND / TICK_HZ);
    stats.drawn_tick = clock->drawn;
    return stats;
}

double client_countdown(const Client *client)
{
    double drawn = client->clock.drawn;
    Tick next = tick_expand((uint16_t)client->room.round.next_tick, tick_of_time(drawn));
    return fmax(-time_since(drawn, next) / TICK_HZ, 0);
}
