#include "tests/game/brawl.h"

#include "client/bots/ai/brain.h"
#include "client/core/state.h"
#include "tests/game/allocations.h"
#include "tests/support/match.h"
#include "tests/support/rover.h"

#include <stdlib.h>

enum { TEAM_MATES = 7 };

struct Brawl {
    Match *match;
    Guest *guest;
    Listener listener;
    Rover gunner, team_mates[TEAM_MATES];
    Brain *brains[TEAM_MATES]; /* NULL while the rovers play */
    ClientTransport link;
    uint64_t link_allocations;
};

static void pass_on(void *context, const Event *event)
{
    const Brawl *brawl = context;
    if (brawl->guest->frozen)
        listener_emit(&brawl->listener, *event);
}

static void send_over_link(void *context, Channel channel, const uint8_t *bytes, size_t size)
{
    const Guest *guest = context;
    Brawl *brawl = guest->desc.context;
    uint64_t before = allocations_so_far();
    brawl->link.send(context, channel, bytes, size);
    brawl->link_allocations += allocations_so_far() - before;
}

ServerDesc brawl_survival(int32_t enemies)
{
    ServerDesc server = match_defaults(PRESET_SURVIVAL, 1);
    Rules *rules = &server.config.room.rules;
    rules->arena_width = 31;
    rules->arena_height = MAP_MIN_SIDE;
    rules->invulnerable = true;
    rules->first_wave_size = 0;
    rules->population = rules->enemy_pool.max_size = enemies;
    rules->spawn_clearance = 1;
    for (int kind = 0; kind < ENEMY_KIND_COUNT; kind++)
        rules->kinds[kind].first_wave = 1;
    return server;
}

ServerDesc brawl_campaign(int32_t wave)
{
    ServerDesc server = match_defaults(PRESET_CAMPAIGN, 1);
    Rules *rules = &server.config.room.rules;
    rules->arena_width = 31;
    rules->arena_height = MAP_MIN_SIDE;
    rules->invulnerable = true;
    rules->campaign.start_wave = wave;
    return server;
}

Brawl *brawl_create(ServerDesc server, Listener listener)
{
    Brawl *brawl = allocate(1, sizeof *brawl);
    brawl->match = match_create(server);
    brawl->listener = listener;
    /* In the campaign, a player who holds the button down keeps all seven bullets busy. */
    Micros click_interval = server.config.room.mode == MODE_CAMPAIGN ? SECOND / 10 : SECOND / 4;
    brawl->gunner = (Rover){.click_interval = click_interval, .aims = true};
    brawl->guest =
        match_add(brawl->match,
                  (GuestDesc){.client = {.listener = {brawl, pass_on}, .wish.knows_rooms = true},
                              .context = brawl});
    for (size_t i = 0; i < TEAM_MATES; i++) {
        Rover *rover = &brawl->team_mates[i];
        *rover = brawl->gunner;
        rover->rng.state = i + 1;
        rover->turn_interval = SECOND / 2;
        match_add(
            brawl->match,
            (GuestDesc){.client.wish.knows_rooms = true, .context = rover, .steer = rover_steer});
    }
    bool joined = match_settle(brawl->match);
    ASSERT(joined);

    /* The match runs no frames for a frozen guest. */
    brawl->guest->frozen = true;
    ClientTransport *transport = &brawl->guest->client->session.transport;
    brawl->link = *transport;
    transport->send = send_over_link;
    return brawl;
}

static Controls think(void *context, Client *client, Micros now)
{
    return brain_think(context, client, now);
}

void brawl_use_bots(Brawl *brawl)
{
    for (size_t i = 0; i < TEAM_MATES; i++) {
        GuestDesc *desc = &brawl->match->guests[i + 1]->desc;
        desc->context = brawl->brains[i] = brain_create(BEHAVIOR_PLAY, i + 1);
        desc->steer = think;
    }
}

void brawl_destroy(Brawl *brawl)
{
    match_destroy(brawl->match);
    for (size_t i = 0; i < TEAM_MATES && brawl->brains[i]; i++)
        brain_destroy(brawl->brains[i]);
    free(brawl);
}

void brawl_advance(Brawl *brawl)
{
    match_run(brawl->match, SECOND / TICK_HZ);
}

uint64_t brawl_update(Brawl *brawl)
{
    uint64_t before = allocations_so_far();
    brawl->link_allocations = 0;
    Client *client = brawl->guest->client;
    Micros now = brawl->match->now;
    Parcel parcel;
    while (lane_receive(&brawl->guest->down, &parcel, now))
        client_received(client, parcel.channel, parcel.bytes, parcel.size, now);
    Controls controls = rover_steer(&brawl->gunner, client, now);
    client_update(client, &controls, now);
    return allocations_so_far() - before - brawl->link_allocations;
}

Client *brawl_client(const Brawl *brawl)
{
    return brawl->guest->client;
}

Micros brawl_now(const Brawl *brawl)
{
    return brawl->match->now;
}
