#include "tests/digest/scripted_match.h"

#include "common/base/text.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define START (100 * SECOND)

enum { DIGEST_BYTES = 16, INPUT_INTERVAL_MS = 33 };

static void server_sends(void *context, uint32_t peer, Channel channel, const uint8_t *bytes,
                         size_t size)
{
    ScriptedMatch *match = context;
    Parcel parcel = {.channel = channel, .size = size};
    memcpy(parcel.bytes, bytes, size);
    lane_send(&match->clients[peer].down, &parcel, match->now);
}

static void server_closes(void *context, uint32_t peer)
{
    ScriptedMatch *match = context;
    match->clients[peer].connected = false;
}

ScriptedMatch *scripted_match_create(Rules rules, int32_t room_size)
{
    /* libsodium's state needs more alignment than malloc gives. */
    ScriptedMatch *match = aligned_alloc(_Alignof(ScriptedMatch), sizeof *match);
    ASSERT(match);
    memset(match, 0, sizeof *match);
    match->now = START;
    match->server = server_create(&(ServerDesc){
        .config = {.name = "digest",
                   .identity = key_pair_new(),
                   .seed = 7,
                   .max_players = SCRIPTED_MAX_CLIENTS,

                   .max_rooms = 8,
                   .resume_seconds = 30,
                   .room = {.title = "", .size = room_size, .rules = rules}},
        .transports[0] = {{.context = match, .send = server_sends, .close = server_closes},
                          SCRIPTED_MAX_CLIENTS},
        .first_tick = UINT32_MAX - 30 * TICK_HZ, /* it wraps during the match */
    });
    crypto_generichash_init(&match->digest, NULL, 0, DIGEST_BYTES);
    return match;
}

void scripted_match_destroy(ScriptedMatch *match)
{
    server_destroy(match->server);
    for (size_t i = 0; i < SCRIPTED_MAX_CLIENTS; i++) {
        lane_destroy(&match->clients[i].up);
        lane_destroy(&match->clients[i].down);
    }
    free(match);
}

static void connect_client(ScriptedMatch *match, uint32_t number)
{
    server_connected(match->server, (Peer){0, number},
                     (Address){ip_from_v4(0x0a000000 + number), 1024}, match->now);
    scripted_client_connect(&match->clients[number], match->now);
}

ScriptedClient *scripted_match_join(ScriptedMatch *match, uint32_t number, const char *name,
                                    const char *room, uint8_t flags, Conditions link)
{
    ScriptedClient *client = &match->clients[number];
    client->rng = (Rng){number};
    client->up = (Lane){.conditions = link, .rng = {number + 100}};
    client->down = (Lane){.conditions = link, .rng = {number + 200}};
    client->join.flags = flags;
    text_copy(client->join.name, sizeof client->join.name, name);
    text_copy(client->join.room, sizeof client->join.room, room);
    connect_client(match, number);
    return client;
}

void scripted_match_cut(ScriptedMatch *match, uint32_t number)
{
    match->clients[number].connected = false;
    server_disconnected(match->server, (Peer){0, number}, REASON_TIMEOUT, match->now);
}

void scripted_match_resume(ScriptedMatch *match, uint32_t number)
{
    match->clients[number].join.flags |= JOIN_RESUME;
    connect_client(match, number);
}

static void record(ScriptedMatch *match, uint32_t number, Channel channel, const uint8_t *message,
                   size_t size)
{
    char heading[64];
    int length = snprintf(heading, sizeof heading, "%" PRId64 " %" PRIu32 " %d %zu:", match->now,
                          number, channel, size);
    crypto_generichash_update(&match->digest, (const uint8_t *)heading, (unsigned long long)length);
    crypto_generichash_update(&match->digest, message, size);
    match->messages++;
    match->bytes += size;
}

static void serve_client(ScriptedMatch *match, uint32_t number)
{
    ScriptedClient *client = &match->clients[number];
    Parcel parcel;
    while (lane_receive(&client->down, &parcel, match->now)) {
        uint8_t message[MESSAGE_MAX_BYTES];
        size_t size = scripted_client_receive(client, &parcel, message, match->now);
        record(match, number, parcel.channel, message, size);
    }
    if ((match->now / MILLISECOND + number) % INPUT_INTERVAL_MS == 0)
        scripted_client_act(client, match->now);
    while (lane_receive(&client->up, &parcel, match->now))
        if (client->connected)
            server_received(match->server, (Peer){0, number}, parcel.channel, parcel.bytes,
                            parcel.size, match->now);
}

void scripted_match_run(ScriptedMatch *match, const char *label, int seconds)
{
    for (Micros end = match->now + seconds * SECOND; match->now < end; match->now += MILLISECOND) {
        for (uint32_t number = 0; number < SCRIPTED_MAX_CLIENTS; number++)
            if (match->clients[number].hello_size)
                serve_client(match, number);
        server_advance(match->server, match->now);
    }
    crypto_generichash_state so_far = match->digest;
    uint8_t digest[DIGEST_BYTES];
    char text[2 * DIGEST_BYTES + 1];
    crypto_generichash_final(&so_far, digest, sizeof digest);
    printf("%4" PRId64 " s  %-24s %7" PRIu64 " messages %9" PRIu64 " bytes  %s\n",
           (match->now - START) / SECOND, label, match->messages, match->bytes,
           sodium_bin2hex(text, sizeof text, digest, sizeof digest));
}
