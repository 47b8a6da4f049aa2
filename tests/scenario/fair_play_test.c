/* A seeded property test. Hostile clients do any well-formed thing at any time, on either
 * transport, beside honest players. With an even seed, the honest ones have made a room with a
 * lobby. Give a number of seeds as the argument for a longer run. */
#include "common/base/text.h"
#include "server/core/lobby/lobby.h"
#include "tests/support/audit.h"
#include "tests/support/match.h"
#include "tests/support/rover.h"
#include "tests/support/test.h"

#include <stdlib.h>
#include <string.h>

#define STEP (50 * MILLISECOND)
#define PLAY_FOR (180 * SECOND)
#define LONGEST_ROUND (600 * SECOND)
/* Silence protects after 1.5 s. A command may have waited for part of that before it ran: half a
 * second for the bullets of a leaver at its address, and then for the commands ahead of it. */
#define SOONEST_PROTECTION (800 * MILLISECOND)
#define MAP_ON_ITS_WAY (5 * SECOND)
#define LEADER_STARTS_AFTER (10 * SECOND)
#define LONGEST_LOBBY (LEADER_STARTS_AFTER + 5 * SECOND)

enum { HONEST = 3, HOSTILE = 2, ROOM_SIZE = 8, MAX_ROOMS = 4, PER_ADDRESS = 2, SLOTS = 64 };
enum { FIRST_HOSTILE_IP = 100, HOSTILE_IPS = 3 };

static uint64_t seed_count = 4;
static int waits_judged;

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
    int ip; /* counted from the first hostile one, as it joined; or -1 */
    bool safe;
    Tick bullets_back; /* when those that it has in flight will have ended */
    Tick may_shoot;    /* by what its address owed when it joined */
} Sighting;

/* What the seats of one hostile address have had, and what those that left in this wave owed. */
typedef struct Account {
    bool has_been_safe, owes;
    Tick last_safe_start, bullets_back;
    int health;
} Account;

/* It keeps its own account of the honest players' room, from what any client could see. */
typedef struct Referee {
    Sighting players[SLOTS];
    int owed[SLOTS], owed_count; /* the health of those who left in this wave */
    Account accounts[HOSTILE_IPS];
    Round round;
    bool in_lobby;
    Micros round_began; /* or its lobby */
    int inheritances, protections, debts, waits;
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
    if (rng_percent(rng, 40))
        desc.client.room = match_room(match)->name;
    if (rng_percent(rng, 60))
        desc.client.wish =
            (RoomWish){.knows_rooms = true,
                       .is_bot = rng_percent(rng, 10),
                       .intent = rng_percent(rng, 20) ? INTENT_CREATE : INTENT_QUICK_PLAY,
                       .create_flags = (rng_percent(rng, 50) ? CREATE_PUBLIC : 0) |
                                       (rng_percent(rng, 30) ? CREATE_START_AT_ONCE : 0)};
    desc.client.spectate = rng_percent(rng, 20);
    desc.client.identity = rng_percent(rng, 50) ? &hostile->key : NULL;
    desc.client.resume = resumes ? &hostile->ticket : NULL;
    desc.ip = (uint32_t)(FIRST_HOSTILE_IP + rng_between(rng, 0, HOSTILE_IPS - 1));
    desc.transport = (uint32_t)rng_between(rng, 0, 1);
    hostile->guest = match_add(match, desc);
}

/* It aims at a real member, by the right name, whenever the target is one. */
static void make_request(Guest *guest, Rng *rng)
{
    LobbyRequest request = {.type = (uint8_t)rng_between(rng, 0, REQUEST_PAUSE),
                            .target = (uint32_t)rng_between(rng, 0, ROOM_SIZE),
                            .value = (uint32_t)rng_between(rng, 0, rng_percent(rng, 80) ? 2 : 40)};
    const Member *target = room_state_member(client_room(guest->client), request.target);
    text_copy(request.name, sizeof request.name, target ? target->name : "");
    client_request(guest->client, request);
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
    } else if (choice < 40) {
        make_request(guest, rng);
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

static void judge_address(Referee *referee, Sighting *seen, const World *world,
                          const EntityState *body)
{
    Account *account = &referee->accounts[seen->ip];
    Tick now = world_now(world);
    if (account->owes) {
        assert_between(body->health, 0, account->health);
        assert_false(body->safe);
        seen->may_shoot = account->bullets_back;
        referee->debts++;
        referee->waits += !tick_reached(now, seen->may_shoot);
    }
    if (!body->safe)
        return;
    if (account->has_been_safe)
        assert_true(ticks_since(now, account->last_safe_start) >= world_rules(world)->wave_ticks);
    account->has_been_safe = true;
    account->last_safe_start = now;
}

static void note_leaver(Referee *referee, Sighting *seen)
{
    referee->owed[referee->owed_count++] = seen->health;
    seen->seat = 0;
    if (seen->ip < 0)
        return;
    Account *account = &referee->accounts[seen->ip];
    if (!account->owes || seen->health < account->health)
        account->health = seen->health;
    if (!account->owes || tick_reached(seen->bullets_back, account->bullets_back))
        account->bullets_back = seen->bullets_back;
    account->owes = true;
}

static int hostile_ip_of(const Seat *seat)
{
    for (int ip = 0; ip < HOSTILE_IPS; ip++)
        if (ip_equal(seat->address.ip, ip_from_v4((uint32_t)(FIRST_HOSTILE_IP + ip))))
            return ip;
    return -1;
}

static void judge_player(Referee *referee, const Seat *seat, bool new_wave, Micros now)
{
    Sighting *seen = &referee->players[seat->number];
    PlayerInfo player = world_player(seat->room->world, seat->player);
    if (seen->seat != seat->id) {
        judge_newcomer(referee, new_wave ? 0 : player.state->health);
        Tick tick = world_now(seat->room->world);
        *seen = (Sighting){
            .seat = seat->id, .ip = hostile_ip_of(seat), .bullets_back = tick, .may_shoot = tick};
        if (seen->ip >= 0 && !new_wave)
            judge_address(referee, seen, seat->room->world, player.state);
    } else if (!new_wave) {
        assert_between(player.state->health, 0, seen->health);
        if (player.state->safe && !seen->safe)
            assert_true(player.state->health < seen->health);
    }
    if (player.commands_run != seen->commands_run && player.commands_run != 0)
        seen->acted = now;
    if (player.state->away && !seen->away && now - referee->round_began > MAP_ON_ITS_WAY) {
        assert_true(now - seen->acted >= SOONEST_PROTECTION);
        referee->protections++;
    }
    seen->health = player.state->health;
    seen->away = player.state->away;
    seen->safe = player.state->safe;
    seen->commands_run = player.commands_run;
}

static void judge_bullets(Referee *referee, const World *world)
{
    Tick now = world_now(world);
    int flying[SLOTS] = {0};
    for (int number = 0; number < SLOTS; number++)
        referee->players[number].bullets_back = now;
    POOL_EACH (const Entity, entity, world_entities(world)) {
        const EntityState *state = &entity->state;
        if ((state->kind != BOLT_KIND && state->kind != LOB_KIND) || state->end != END_NONE ||
            tick_reached(now, motion_end(&state->motion)))
            continue;
        assert_between(++flying[state->player], 1, world_rules(world)->player_bullets);
        Sighting *shooter = &referee->players[state->player];
        assert_true(tick_reached(now, shooter->may_shoot));
        shooter->bullets_back = tick_later(shooter->bullets_back, motion_end(&state->motion));
    }
}

/* Nobody but the leader starts a round early, and nobody ends one early. */
static void judge_change_of_stage(const Referee *referee, Micros now)
{
    if (referee->in_lobby)
        assert_true(now - referee->round_began >= LEADER_STARTS_AFTER);
    else
        assert_int_equal(referee->round.phase, ROUND_OVER);
}

/* Runs after each packet and each advance, so that it sees joins and leaves in their order. */
static void judge_room(void *context, Match *match)
{
    Referee *referee = context;
    const Room *room = match_room(match);
    const Round *round = world_round(room->world);
    bool in_lobby = lobby_is_open(room);
    bool new_round = round->number != referee->round.number || in_lobby != referee->in_lobby;
    /* Nothing is at stake in a lobby, so nothing is owed there. */
    bool new_wave = new_round || round->wave != referee->round.wave || in_lobby;
    if (new_round && room->lobby && referee->round.number > 0)
        judge_change_of_stage(referee, match->now);
    if (new_round)
        referee->round_began = match->now;
    referee->in_lobby = in_lobby;
    referee->round = *round;
    for (uint32_t number = 0; number < MIN(room->members.slots, (uint32_t)SLOTS); number++) {
        Sighting *seen = &referee->players[number];
        const Seat *seat = room->members.seats[number];
        if (seen->seat && (!seat || seat->id != seen->seat))
            note_leaver(referee, seen);
    }
    if (new_wave) {
        referee->owed_count = 0;
        for (int ip = 0; ip < HOSTILE_IPS; ip++)
            referee->accounts[ip].owes = false;
    }
    MEMBERS_EACH (seat, &room->members)
        if (seat_plays(seat))
            judge_player(referee, seat, new_wave, match->now);
    judge_bullets(referee, room->world);
}

/* The honest leader keeps the lead and the settings, and starts each round after a while. */
static void lead_and_judge_lobby(const Referee *referee, Guest *leader, RoomSettings settings)
{
    const Match *match = leader->match;
    const Lobby *lobby = match_room(match)->lobby;
    assert_int_equal(lobby->leader_id, guest_seat(leader)->id);
    assert_memory_equal(&lobby->settings, &settings, sizeof settings);
    assert_int_not_equal(lobby->stage, LOBBY_PAUSED);
    if (!referee->in_lobby)
        return;
    Micros waited = match->now - referee->round_began;
    assert_true(waited < LONGEST_LOBBY);
    if (waited >= LEADER_STARTS_AFTER && waited < LEADER_STARTS_AFTER + STEP)
        client_request(leader->client, (LobbyRequest){.type = REQUEST_START});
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
    bool has_lobby = seed % 2 == 0;
    Honest honest[HONEST] = {0};
    for (uint32_t i = 0; i < HONEST; i++) {
        honest[i].rover = (Rover){{seed + i}, SECOND, 2 * SECOND, .aims = false};
        ClientDesc client = {.name = "Ada", .listener = {&honest[i], note_event}};
        if (has_lobby) {
            client.room = "den";
            client.wish = (RoomWish){.knows_rooms = true,
                                     .intent = i == 0 ? INTENT_CREATE : INTENT_QUICK_PLAY,
                                     .create_flags = i == 0 ? CREATE_PUBLIC : 0};
        }
        honest[i].guest = match_add(match, (GuestDesc){.client = client,
                                                       .ip = 1 + i,
                                                       .transport = i % 2,
                                                       .context = &honest[i],
                                                       .steer = rover_steer,
                                                       .tap = count_snapshot});
        assert_true(match_settle(match));
    }
    RoomSettings settings = has_lobby ? match_room(match)->lobby->settings : (RoomSettings){0};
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
        assert_null(audit_server(match->server));
        if (has_lobby)
            lead_and_judge_lobby(&referee, honest[0].guest, settings);
        for (int i = 0; i < HONEST; i++) {
            assert_true(honest[i].snapshots > 0);
            honest[i].snapshots = 0;
        }
    }
    for (int i = 0; i < HONEST; i++) {
        assert_int_equal(honest[i].lines_heard, lines_said);
        assert_int_equal(honest[i].losses, 0);
    }

    assert_true(referee.inheritances > 0 && referee.protections > 0 && referee.debts > 0);
    waits_judged += referee.waits;
    match_destroy(match);
}

TEST(hostile_clients_gain_nothing_and_honest_ones_lose_nothing)
{
    for (uint64_t seed = 1; seed <= seed_count; seed++) {
        print_message("seed %d\n", (int)seed);
        play(seed);
    }
    assert_true(waits_judged > 0);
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
