/* A seeded property test. Hostile clients do any well-formed thing at any time, on either
 * transport, beside honest players. Give a number of seeds as the argument for a longer run. */
#include "tests/support/match.h"
#include "tests/support/rover.h"
#include "tests/support/test.h"

#include <stdlib.h>
#include <string.h>

#define STEP (50 * MILLISECOND)
#define PLAY_FOR (180 * SECOND)
#define LONGEST_ROUND (600 * SECOND)
/* Silence protects after 1.5 s. A command may have waited for part of that before it ran. */
#define SOONEST_PROTECTION (1100 * MILLISECOND)
#define MAP_ON_ITS_WAY (5 * SECOND)

enum { HONEST = 3, HOSTILE = 2, ROOM_SIZE = 8, MAX_ROOMS = 4, PER_ADDRESS = 2, SLOTS = 64 };

static uint64_t seed_count = 4;

typedef struct Honest {
    Rover rover;
    Guest *guest;
    int lines_heard, losses, snapshots;
} Honest;

typedef struct Hostile {
    Rover rover;
    Guest *guest; /* NULL between connections */
    PlayerKey key;
    ResumeTicket ticket;
    bool has_ticket;
    InputMessage flags; /* what it sends while its real client is frozen */
} Hostile;

/* What the referee last saw of a player. */
typedef struct Sighting {
    uint32_t seat;
    int health;
    bool away;
    uint8_t commands_run;
    Micros acted;
} Sighting;

/* It keeps its own account of the honest players' room, from what any client could see. */
typedef struct Referee {
    Sighting players[SLOTS];
    int owed[SLOTS], owed_count; /* the health of those who left in this wave */
    Round round;
    Micros round_began;
    int inheritances, protections;
} Referee;

static void note_event(void *context, const Event *event)
{
    Honest *honest = context;
    honest->losses += event->type == EVENT_LOST;
    honest->lines_heard += event->type == EVENT_LINE && strcmp(event->line->text, "honest") == 0;
}

static void count_snapshot(void *context, Parcel *parcel, bool upward)
{
    ((Honest *)context)->snapshots += !upward && parcel->channel == CHANNEL_STATE;
}

static void connect_hostile(Match *match, Hostile *hostile, Rng *rng)
{
    static const char *const names[] = {"Ada", "\u0410da", "ADA", "a\" at 1.2.3.4", "Mallory"};
    static const char *const rooms[] = {"", "", "", "room-1", "ROOM-1", "room-2", "room-x", "den"};
    bool resumes = hostile->has_ticket && rng_percent(rng, 60);
    GuestDesc desc = {.context = &hostile->rover, .steer = rover_steer};
    desc.client.name = names[rng_between(rng, 0, COUNT_OF(names) - 1)];
    desc.client.room = rooms[rng_between(rng, 0, COUNT_OF(rooms) - 1)];
    desc.client.spectate = rng_percent(rng, 20);
    desc.client.identity = rng_percent(rng, 50) ? &hostile->key : NULL;
    desc.client.resume = resumes ? &hostile->ticket : NULL;
    desc.ip = (uint32_t)rng_between(rng, 100, 102);
    desc.transport = (uint32_t)rng_between(rng, 0, 1);
    hostile->guest = match_add(match, desc);
}

static void misbehave(Match *match, Hostile *hostile, Rng *rng)
{
    Guest *guest = hostile->guest;
    if (!guest) {
        if (rng_percent(rng, 30))
            connect_hostile(match, hostile, rng);
        return;
    }
    ClientPhase phase = client_status(guest->client)->phase;
    if (phase == CLIENT_ENDED) {
        guest_hang_up(guest);
        hostile->guest = NULL;
    }
    if (phase != CLIENT_PLAYING)
        return;
    hostile->has_ticket = client_resume_ticket(guest->client, &hostile->ticket);
    if (guest->frozen)
        guest_send_input(guest, hostile->flags);
    int choice = rng_between(rng, 0, 99);
    if (choice < 3) {
        client_leave(guest->client);
    } else if (choice < 5) {
        guest_hang_up(guest);
        hostile->guest = NULL;
    } else if (choice < 6) {
        match_remove(match, guest);
        hostile->guest = NULL;
    } else if (choice < 12) {
        guest->frozen = !guest->frozen;
        hostile->flags.loading = rng_percent(rng, 70);
        hostile->flags.away = rng_percent(rng, 30);
    } else if (choice < 18) {
        for (int line = 0; line < 5; line++)
            client_say(guest->client, "spam");
    }
}

static void judge_newcomer(Referee *referee, int health)
{
    if (referee->owed_count == 0)
        return;
    int *worst = referee->owed;
    for (int i = 1; i < referee->owed_count; i++)
        if (referee->owed[i] < *worst)
            worst = &referee->owed[i];
    assert_between(health, 0, *worst);
    *worst = referee->owed[--referee->owed_count];
    referee->inheritances++;
}

static void judge_player(Referee *referee, const Seat *seat, bool new_wave, Micros now)
{
    Sighting *seen = &referee->players[seat->number];
    PlayerInfo player = world_player(seat->room->world, seat->player);
    if (seen->seat != seat->id) {
        judge_newcomer(referee, new_wave ? 0 : player.state->health);
        *seen = (Sighting){.seat = seat->id};
    } else if (!new_wave) {
        assert_between(player.state->health, 0, seen->health);
    }
    if (player.commands_run != seen->commands_run && player.commands_run != 0)
        seen->acted = now;
    if (player.state->away && !seen->away && now - referee->round_began > MAP_ON_ITS_WAY) {
        assert_true(now - seen->acted >= SOONEST_PROTECTION);
        referee->protections++;
    }
    seen->health = player.state->health;
    seen->away = player.state->away;
    seen->commands_run = player.commands_run;
}

static void judge_bullets(const World *world)
{
    int flying[SLOTS] = {0};
    POOL_EACH (const Entity, entity, world_entities(world)) {
        const EntityState *state = &entity->state;
        if ((state->kind == BOLT_KIND || state->kind == LOB_KIND) && state->end == END_NONE &&
            !tick_reached(world_now(world), motion_end(&state->motion)))
            assert_between(++flying[state->player], 1, world_rules(world)->player_bullets);
    }
}

/* Runs after each packet and each advance, so that it sees joins and leaves in their order. */
static void judge_room(void *context, Match *match)
{
    Referee *referee = context;
    const Room *room = match_room(match);
    const Round *round = world_round(room->world);
    bool new_wave = round->number != referee->round.number || round->wave != referee->round.wave;
    if (round->number != referee->round.number)
        referee->round_began = match->now;
    referee->round = *round;
    for (uint32_t number = 0; number < MIN(room->members.slots, (uint32_t)SLOTS); number++) {
        Sighting *seen = &referee->players[number];
        const Seat *seat = room->members.seats[number];
        if (seen->seat && (!seat || seat->id != seen->seat)) {
            referee->owed[referee->owed_count++] = seen->health;
            seen->seat = 0;
        }
    }
    if (new_wave)
        referee->owed_count = 0;
    MEMBERS_EACH (seat, &room->members)
        if (seat_plays(seat))
            judge_player(referee, seat, new_wave, match->now);
}

static void judge_limits(const Match *match)
{
    const RoomDirectory *directory = &match->server->directory;
    assert_between(directory->rooms.live, 1, MAX_ROOMS);
    assert_between(match_room(match)->members.players, HONEST, ROOM_SIZE);
    POOL_EACH (const Seat, seat, &directory->seats) {
        int neighbours = 0;
        POOL_EACH (const Seat, other, &directory->seats) {
            neighbours += ip_equal(seat->address.ip, other->address.ip);
            if (other != seat && other->room == seat->room)
                assert_false(name_shapes_alike(name_shape(seat->name), name_shape(other->name)));
        }
        assert_between(neighbours, 1, PER_ADDRESS);
    }
}

static void play(uint64_t seed)
{
    ServerDesc desc = match_defaults(PRESET_SURVIVAL, seed);
    desc.config.max_per_address = PER_ADDRESS;
    desc.config.max_rooms = MAX_ROOMS;
    desc.config.room.size = ROOM_SIZE;
    /* With no pickups, only a wave may heal. */
    desc.config.room.rules.enemy_drop_percent = desc.config.room.rules.crate_drop_percent = 0;
    desc.transports[0].peers = desc.transports[1].peers = 256;
    Match *match = match_create(desc);
    Honest honest[HONEST] = {0};
    for (uint32_t i = 0; i < HONEST; i++) {
        honest[i].rover = (Rover){{seed + i}, SECOND, 2 * SECOND, .aims = false};
        honest[i].guest = match_add(
            match, (GuestDesc){.client = {.name = "Ada", .listener = {&honest[i], note_event}},
                               .ip = 1 + i,
                               .transport = i % 2,
                               .context = &honest[i],
                               .steer = rover_steer,
                               .tap = count_snapshot});
    }
    assert_true(match_settle(match));
    Referee referee = {0};
    match->watch = judge_room;
    match->watches_packets = true;
    match->context = &referee;
    Hostile hostiles[HOSTILE];
    for (uint32_t i = 0; i < HOSTILE; i++)
        hostiles[i] = (Hostile){.rover = {{~seed + i}, 300 * MILLISECOND, STEP, .aims = false},
                                .key = player_key_new()};

    Rng rng = {seed};
    int lines_said = 0;
    for (Micros played = 0; played < PLAY_FOR || referee.round.number == 1; played += STEP) {
        assert_true(played < LONGEST_ROUND);
        for (int i = 0; i < HOSTILE; i++)
            misbehave(match, &hostiles[i], &rng);
        if (played % SECOND == 0)
            assert_null(client_say(honest[lines_said++ % HONEST].guest->client, "honest"));
        match_run(match, STEP);
        judge_limits(match);
        judge_bullets(match_room(match)->world);
        for (int i = 0; i < HONEST; i++) {
            assert_true(honest[i].snapshots > 0);
            honest[i].snapshots = 0;
        }
    }
    for (int i = 0; i < HONEST; i++) {
        assert_int_equal(honest[i].lines_heard, lines_said);
        assert_int_equal(honest[i].losses, 0);
    }

    assert_true(referee.inheritances > 0 && referee.protections > 0);
    match_destroy(match);
}

TEST(hostile_clients_gain_nothing_and_honest_ones_lose_nothing)
{
    for (uint64_t seed = 1; seed <= seed_count; seed++) {
        print_message("seed %d\n", (int)seed);
        play(seed);
    }
}

int main(int argc, char **argv)
{
    if (argc > 1)
        seed_count = strtoull(argv[1], NULL, 10);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hostile_clients_gain_nothing_and_honest_ones_lose_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
