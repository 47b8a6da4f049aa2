#include "tests/support/match.h"

#include "client/core/state.h"
#include "common/base/log.h"
#include "common/base/text.h"
#include "server/core/admin.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static Micros guest_clock(const Guest *guest)
{
    Micros now = guest->match->now;
    return now + (Micros)((double)now * guest->desc.clock_error);
}

static void post(Guest *guest, bool upward, Parcel *parcel)
{
    if (guest->desc.tap && parcel->type == PARCEL_DATA)
        guest->desc.tap(guest->desc.context, parcel, upward);
    lane_send(upward ? &guest->up : &guest->down, parcel, guest->match->now);
}

static void post_data(Guest *guest, bool upward, uint32_t dial, Channel channel,
                      const uint8_t *bytes, size_t size)
{
    ASSERT(size <= PACKET_MAX_BYTES);
    Parcel parcel;
    memset(&parcel, 0, offsetof(Parcel, bytes));
    parcel.channel = channel;
    parcel.dial = dial;
    parcel.size = size;
    memcpy(parcel.bytes, bytes, size);
    post(guest, upward, &parcel);
}

static void server_sends(void *context, uint32_t peer, Channel channel, const uint8_t *bytes,
                         size_t size)
{
    const MatchPeer *to = &((MatchTransport *)context)->peers[peer];
    if (to->guest)
        post_data(to->guest, false, to->dial, channel, bytes, size);
}

static void server_closes(void *context, uint32_t peer)
{
    MatchPeer *to = &((MatchTransport *)context)->peers[peer];
    if (to->guest)
        post(to->guest, false, &(Parcel){.type = PARCEL_DISCONNECT, .dial = to->dial});
    *to = (MatchPeer){0};
}

static void server_shortens_headers(void *context, uint32_t peer)
{
    const MatchPeer *to = &((MatchTransport *)context)->peers[peer];
    if (to->guest)
        to->guest->down.has_short_headers = true;
}

static void guest_dials(void *context)
{
    Guest *guest = context;
    guest->dial++;
    guest->dialing = true;
    guest->open = false;
}

static void guest_sends(void *context, Channel channel, const uint8_t *bytes, size_t size)
{
    Guest *guest = context;
    ASSERT(guest->open);
    post_data(guest, true, guest->dial, channel, bytes, size);
}

static void guest_closes(void *context)
{
    Guest *guest = context;
    if (guest->open && !guest->up.conditions.down)
        post(guest, true, &(Parcel){.type = PARCEL_DISCONNECT, .dial = guest->dial});
    guest->dial++;
    guest->dialing = guest->open = false;
}

ServerDesc match_defaults(Preset preset, uint64_t seed)
{
    ServerDesc desc = {
        .config = {.name = "test",
                   .identity = key_pair_new(),
                   .seed = seed,
                   .max_players = 256,

                   .max_rooms = 64,
                   .resume_seconds = 30,
                   .room = {.keeps_rounds = preset != PRESET_BENCH,
                            .mode = preset_mode(preset),
                            .size = 16,
                            .rules = preset_rules(preset)}},
    };
    text_copy(desc.config.room.name, LABEL_SIZE, preset_names[preset]);
    text_copy(desc.config.room.title, LABEL_SIZE, preset_title(preset));
    return desc;
}

Match *match_create(ServerDesc desc)
{
    log_set_level(LOG_WARNING);
    Match *match = allocate(1, sizeof *match);
    match->now = 100 * SECOND;
    match->rng = (Rng){~desc.config.seed};
    if (desc.transports[0].peers == 0)
        desc.transports[0].peers = 2 * (uint32_t)desc.config.max_players + 16;
    for (size_t i = 0; i < MAX_TRANSPORTS; i++) {
        TransportDesc *wanted = &desc.transports[i];
        if (wanted->peers == 0 || wanted->calls.send)
            continue;
        match->transports[i] =
            (MatchTransport){match, allocate(wanted->peers, sizeof(MatchPeer)), wanted->peers};
        wanted->calls = (ServerTransport){.context = &match->transports[i],
                                          .send = server_sends,
                                          .close = server_closes,
                                          .shorten_headers = server_shortens_headers,
                                          .is_behind = wanted->calls.is_behind};
    }
    match->desc = desc;
    match->server = server_create(&desc);
    return match;
}

void match_destroy(Match *match)
{
    while (match->guest_count > 0)
        match_remove(match, match->guests[0]);
    server_destroy(match->server);
    free(match->guests);
    for (size_t i = 0; i < MAX_TRANSPORTS; i++)
        free(match->transports[i].peers);
    free(match);
}

Guest *match_add(Match *match, GuestDesc desc)
{
    Guest *guest = allocate(1, sizeof *guest);
    char name[NAME_SIZE];
    snprintf(name, sizeof name, "guest %zu", match->guest_count + 1);
    desc.frames_per_second = desc.frames_per_second ? desc.frames_per_second : TICK_HZ;
    *guest = (Guest){.match = match, .desc = desc, .controls = CONTROLS_IDLE};
    guest->next_frame = match->now + rng_between(&match->rng, 0, (int32_t)(SECOND / TICK_HZ));
    guest->up.rng.state = rng_next(&match->rng);
    guest->down.rng.state = rng_next(&match->rng);
    guest_set_link(guest, desc.link);

    desc.client.name = desc.client.name ? desc.client.name : name;
    desc.client.transport = (ClientTransport){guest, guest_dials, guest_sends, guest_closes};
    guest->client = client_create(&desc.client, guest_clock(guest));
    guest->client->session.rng.state = rng_next(&match->rng);
    match->guests = reallocate(match->guests, match->guest_count + 1, sizeof(Guest *));
    match->guests[match->guest_count++] = guest;
    return guest;
}

/* To the server, it just falls silent. */
void match_remove(Match *match, Guest *guest)
{
    MatchTransport *transport = &match->transports[guest->desc.transport];
    for (uint32_t peer = 0; peer < transport->peer_count; peer++)
        if (transport->peers[peer].guest == guest)
            transport->peers[peer].guest = NULL;
    for (size_t i = 0; i < match->guest_count; i++)
        if (match->guests[i] == guest)
            match->guests[i] = match->guests[--match->guest_count];
    client_destroy(guest->client);
    lane_destroy(&guest->up);
    lane_destroy(&guest->down);
    free(guest);
}

/* A free peer has no dial, and so is found by asking for nobody's. */
static bool find_peer(const MatchTransport *transport, MatchPeer wanted, uint32_t *peer)
{
    for (*peer = 0; *peer < transport->peer_count; ++*peer)
        if (transport->peers[*peer].guest == wanted.guest &&
            transport->peers[*peer].dial == wanted.dial)
            return true;
    return false;
}

static void deliver_up(Match *match, Guest *guest, const Parcel *parcel)
{
    uint32_t peer;
    MatchTransport *transport = &match->transports[guest->desc.transport];
    MatchPeer from = {guest, parcel->dial};
    if (!find_peer(transport, parcel->type == PARCEL_CONNECT ? (MatchPeer){0} : from, &peer))
        return;
    if (parcel->type == PARCEL_CONNECT) {
        transport->peers[peer] = from;
        post(guest, false, &(Parcel){.type = PARCEL_CONNECT, .dial = parcel->dial});
        Address address = {guest->desc.ip ? ip_from_v4(guest->desc.ip) : IP_V4_LOOPBACK,
                           (uint16_t)(1024 + peer)};
        server_connected(match->server, (Peer){guest->desc.transport, peer}, address, match->now);
    } else if (parcel->type == PARCEL_DISCONNECT) {
        transport->peers[peer] = (MatchPeer){0};
        server_disconnected(match->server, (Peer){guest->desc.transport, peer}, REASON_TIMEOUT,
                            match->now);
    } else {
        server_received(match->server, (Peer){guest->desc.transport, peer}, parcel->channel,
                        parcel->bytes, parcel->size, match->now);
    }
}

static void run_server(Match *match)
{
    Parcel parcel;
    for (size_t i = 0; i < match->guest_count; i++)
        while (lane_receive(&match->guests[i]->up, &parcel, match->now)) {
            deliver_up(match, match->guests[i], &parcel);
            if (match->watches_packets)
                match->watch(match->context, match);
        }
    if (match->prepare)
        match->prepare(match->context, match);
    server_advance(match->server, match->now);
    if (match->watch)
        match->watch(match->context, match);
}

static void deliver_down(Guest *guest, const Parcel *parcel, Micros now)
{
    if (parcel->dial != guest->dial)
        return;
    if (parcel->type == PARCEL_CONNECT) {
        guest->open = true;
        client_connected(guest->client, now);
    } else if (parcel->type == PARCEL_DISCONNECT) {
        guest->open = false;
        client_disconnected(guest->client, now);
    } else {
        client_received(guest->client, parcel->channel, parcel->bytes, parcel->size, now);
    }
}

static void run_frame(Guest *guest)
{
    const GuestDesc *desc = &guest->desc;
    Micros now = guest_clock(guest);
    Parcel parcel;
    while (lane_receive(&guest->down, &parcel, guest->match->now))
        deliver_down(guest, &parcel, now);
    Controls controls =
        desc->steer ? desc->steer(desc->context, guest->client, now) : guest->controls;
    guest->controls.tapped = DIRECTION_NONE;
    guest->controls.clicked = WEAPON_NONE;
    client_update(guest->client, &controls, now);
    if (guest->dialing && !guest->up.conditions.down) {
        guest->dialing = false;
        post(guest, true, &(Parcel){.type = PARCEL_CONNECT, .dial = guest->dial});
    }
    if (desc->draw)
        desc->draw(desc->context, guest);
}

/* The server reads its socket only when it wakes for a slice, as a busy one does. */
void match_run(Match *match, Micros span)
{
    for (Micros end = match->now + span; match->now < end;) {
        Micros wake = MAX(server_deadline(match->server), match->now);
        bool asleep = match->server->directory.rooms.live == 0;
        Micros next = match->stalled ? end : MIN(wake, end);
        for (size_t i = 0; i < match->guest_count; i++)
            next = MIN(next, match->guests[i]->next_frame);
        match->now = next;
        if (!match->stalled && (next == wake || asleep))
            run_server(match);
        for (size_t i = 0; i < match->guest_count; i++) {
            Guest *guest = match->guests[i];
            if (guest->next_frame > match->now)
                continue;
            guest->next_frame += SECOND / guest->desc.frames_per_second;
            if (!guest->frozen)
                run_frame(guest);
        }
    }
}

bool match_settle(Match *match)
{
    for (Micros end = match->now + 30 * SECOND; match->now < end;) {
        match_run(match, 10 * MILLISECOND);
        size_t playing = 0, ended = 0;
        for (size_t i = 0; i < match->guest_count; i++) {
            ClientPhase phase = client_status(match->guests[i]->client)->phase;
            playing += phase == CLIENT_PLAYING || phase == CLIENT_BROWSING ||
                       (phase == CLIENT_CONNECTING && match->guests[i]->frozen);
            ended += phase == CLIENT_ENDED;
        }
        if (playing + ended == match->guest_count)
            return ended == 0;
    }
    return false;
}

void match_restart_server(Match *match, bool politely)
{
    if (politely)
        server_shut_down(match->server, match->now);
    for (MatchTransport *each = match->transports; each < match->transports + MAX_TRANSPORTS;
         each++)
        for (uint32_t peer = 0; peer < each->peer_count; peer++)
            each->peers[peer] = (MatchPeer){0};
    server_destroy(match->server);
    match->desc.config.identity = key_pair_new();
    match->server = server_create(&match->desc);
}

void match_set_access(Match *match, AccessKind kind, const AccessEntry *entries, size_t count)
{
    AccessList list = {allocate(count + 1, sizeof *entries), count};
    for (size_t i = 0; i < count; i++)
        list.entries[i] = entries[i];
    admin_set_access(match->server, kind, list);
    for (size_t i = 0; i < count; i++)
        admin_enforce(match->server, kind, &entries[i].subject, match->now);
}

Room *match_room(const Match *match)
{
    return pool_first(&match->server->directory.rooms);
}

void guest_set_link(Guest *guest, Conditions link)
{
    guest->up.conditions = guest->down.conditions = link;
}

Seat *guest_seat(const Guest *guest)
{
    const RoomState *told = client_room(guest->client);
    const Room *room = directory_find(&guest->match->server->directory, told->name);
    return room && told->own_number < room->members.slots ? room->members.seats[told->own_number]
                                                          : NULL;
}

PlayerInfo guest_player(const Guest *guest)
{
    const Seat *seat = guest_seat(guest);
    return world_player(seat->room->world, seat->player);
}

void guest_send_raw(Guest *guest, Channel channel, const uint8_t *bytes, size_t size)
{
    session_send_bytes(&guest->client->session, channel, bytes, size);
}

void guest_send_input(Guest *guest, InputMessage input)
{
    uint8_t bytes[MESSAGE_MAX_BYTES];
    Stream stream = stream_writer(bytes, sizeof bytes);
    stream_input(&stream, &input);
    if (input.acknowledges && guest->client->pending.sends_receipts)
        stream_input_receipt(&stream, &input);
    guest_send_raw(guest, CHANNEL_STATE, bytes, stream.at);
}

void guest_hang_up(Guest *guest)
{
    Match *match = guest->match;
    MatchTransport *transport = &match->transports[guest->desc.transport];
    for (uint32_t peer = 0; peer < transport->peer_count; peer++) {
        if (transport->peers[peer].guest != guest)
            continue;
        transport->peers[peer] = (MatchPeer){0};
        server_disconnected(match->server, (Peer){guest->desc.transport, peer}, REASON_TIMEOUT,
                            match->now);
    }
    match_remove(match, guest);
}
