#include "client/core/state.h"

#include "common/base/text.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Longer than ENet goes on resending one packet. */
#define STUCK_TIMEOUT (30 * SECOND)
#define LONGEST_COUNTED_FRAME (250 * MILLISECOND)

Client *client_create(const ClientDesc *desc, Micros now)
{
    Client *client = allocate(1, sizeof *client);
    client->listener = desc->listener;
    client->blind = desc->blind;
    client->updated = now;
    client->lobby.rules = rules_default();
    replica_init(&client->replica);
    scene_init(&client->scene);
    walk_reset(&client->walk);
    session_start(&client->session, desc, now);
    return client;
}

void client_destroy(Client *client)
{
    replica_destroy(&client->replica);
    scene_destroy(&client->scene);
    lobby_destroy(&client->lobby);
    free(client->sights);
    free(client);
}

void client_connected(Client *client, Micros now)
{
    session_connected(&client->session, now);
}

void client_disconnected(Client *client, Micros now)
{
    session_disconnected(&client->session, now);
}

bool client_is_settled(const Client *client)
{
    return client->outbox.count == 0 && client->weapon.count == 0;
}

void client_leave(Client *client)
{
    outbox_abandon(&client->outbox, &client->listener, client->updated);
    session_leave(&client->session);
}

const char *client_say(Client *client, const char *text)
{
    if (client->session.stage != SESSION_SEATED)
        return "cannot be sent without a connection";
    if (strlen(text) >= CHAT_SIZE)
        return "is too long";
    const char *fault = text[0] ? text_fault(text) : "is empty";
    if (fault)
        return fault;
    session_say(&client->session, text);
    return NULL;
}

static bool has_body(const Client *client)
{
    return client->has_player && client->walk.placed;
}

static bool is_standing(const Client *client)
{
    return has_body(client) && client->own.health > 0;
}

static void send_input(Client *client, const Controls *controls, Micros now)
{
    Input input;
    if (!outbox_take_input(&client->outbox, &input, client->stats.round_trip, now))
        return;
    input.looks = client->has_snapshot && !(client->has_player && client->own.health > 0);
    input.loading = !lobby_has_map(&client->lobby);
    input.look = point_to_wire(controls->look);
    uint8_t bytes[MESSAGE_MAX_BYTES];
    Stream stream = stream_writer(bytes, sizeof bytes);
    stream_input(&stream, &input);
    ASSERT(!stream.error);
    session_send_bytes(&client->session, CHANNEL_STATE, bytes, stream.at);
}

/* The own player is drawn ahead of the scene, so what happens to it is told where it is drawn. */
static void hear_scene(void *context, const Event *event)
{
    const Client *client = context;
    Event moved = *event;
    if (has_body(client) && event->id == client->own.id)
        moved.at = walk_position(&client->walk);
    listener_tell(&client->listener, moved);
}

/* The session notices silence. This notices a server that talks, but never lets the game go on. */
static void watch_progress(Client *client, Micros elapsed, Micros now)
{
    /* A pause of our own is not held against the server. */
    client->stuck_for += MIN(elapsed, LONGEST_COUNTED_FRAME);
    if (client->session.stage != SESSION_SEATED || client->stuck_for < STUCK_TIMEOUT)
        return;
    if (lobby_has_map(&client->lobby))
        session_disconnected(&client->session, now);
    else
        session_reject(&client->session, MESSAGE_MAP, "the rest of the map never came");
}

void client_update(Client *client, const Controls *controls, Micros now)
{
    Micros elapsed = now - client->updated;
    double elapsed_ticks = micros_to_ticks(elapsed);
    client->updated = now;
    session_update(&client->session, now);
    watch_progress(client, elapsed, now);
    draw_clock_update(&client->clock, now);
    walk_advance(&client->walk, elapsed_ticks);

    if (client->session.status.phase == CLIENT_PLAYING && is_standing(client) &&
        lobby_has_map(&client->lobby)) {
        Micros due = controls->due ? controls->due : now;
        if (!outbox_is_stuck(&client->outbox, client->stats.round_trip, now))
            walk_steer(&client->walk, controls, &client->lobby, &client->outbox, due);
        weapon_pull(&client->weapon, controls, client_surroundings(client), &client->outbox, due);
    }
    weapon_advance(&client->weapon, client_surroundings(client), elapsed_ticks);
    /* Motion can be guessed past the newest snapshot, but events cannot. */
    Tick known = tick_of_time(fmin(client->clock.drawn, client->clock.newest));
    scene_advance(&client->scene, known, &(Listener){client, hear_scene});

    if (client->session.stage == SESSION_SEATED)
        send_input(client, controls, now);
}

static Sight own_sight(const Client *client)
{
    const EntityState *own = &client->own;
    return (Sight){
        .id = own->id,
        .kind = ENTITY_PLAYER,
        .at = walk_position(&client->walk),
        .velocity = walk_velocity(&client->walk),
        .goal = point_of(tile_centre(client->walk.tile)),
        .player = own->player,
        .health = own->health,
        .safe = own->safe,
        .own = true,
    };
}

Sights client_look(Client *client)
{
    size_t most = client->scene.capacity + WEAPON_MAX_SHOTS + 1;
    if (client->sight_capacity < most) {
        client->sight_capacity = most;
        client->sights = reallocate(client->sights, most, sizeof(Sight));
    }
    size_t count = 0;
    double drawn = client->clock.drawn;
    for (uint32_t i = 0; i < client->scene.count; i++) {
        const Track *track = &client->scene.tracks[i];
        bool own = client->has_player && track->latest.id == client->own.id;
        if (!own && track_is_visible(track, drawn))
            client->sights[count++] = track_sight(track, drawn);
    }
    if (has_body(client))
        client->sights[count++] = own_sight(client);
    for (uint32_t i = 0; i < client->weapon.count; i++)
        count += weapon_sight(&client->weapon.shots[i], client_surroundings(client),
                              &client->sights[count]);
    return (Sights){client->sights, count};
}

void client_prefetch(const Client *client)
{
    prefetch(client, offsetof(Client, outbox.commands) + 1);
    prefetch(&client->outbox.has_news,
             offsetof(Client, replica.history.frames[2]) - offsetof(Client, outbox.has_news));
    prefetch(&client->lobby.rules, offsetof(Rules, enemy_health));
    prefetch(&client->lobby.map,
             offsetof(Client, session.status.text) - offsetof(Client, lobby.map));
    prefetch(&client->weapon, offsetof(Weapon, shots[2]));
}

const ClientStatus *client_status(const Client *client)
{
    return &client->session.status;
}

const Lobby *client_lobby(const Client *client)
{
    return &client->lobby;
}

Own client_own(const Client *client)
{
    if (!has_body(client))
        return (Own){0};
    return (Own){
        .exists = true,
        .at = walk_position(&client->walk),
        .tile = client->walk.tile,
        .health = client->own.health,
        .bullets = weapon_bullets(&client->weapon, &client->lobby.rules, &client->walk),
        .busy = walk_is_busy(&client->walk),
    };
}

ClientStats client_stats(const Client *client)
{
    const DrawClock *clock = &client->clock;
    ClientStats stats = client->stats;
    stats.steps = client->walk.steps;
    stats.corrections = client->walk.corrections;
    stats.shots_fired = client->weapon.fired;
    stats.shots_hit = client->weapon.hits;
    stats.draw_delay = (Micros)((clock->updated - clock->offset - clock->drawn) * SECOND / TICK_HZ);
    stats.drawn_tick = clock->drawn;
    return stats;
}

double client_countdown(const Client *client)
{
    double drawn = client->clock.drawn;
    Tick next = tick_expand((uint16_t)client->lobby.round.next_tick, tick_of_time(drawn));
    return fmax(-time_since(drawn, next) / TICK_HZ, 0);
}
