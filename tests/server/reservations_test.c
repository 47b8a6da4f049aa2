/* The counter `players` under Agones holds the places taken and those reserved, whatever the order
 * in which the allocator, the sidecar and the players act. */
#include "server/app/agones/reservations.h"

#include "common/base/rng.h"
#include "tests/support/test.h"

#define LIFETIME (60 * SECOND)
#define LOOK (500 * MILLISECOND)

enum { MAX_PLAYERS = 64, ROOM = 16 };

/* A server, its sidecar, and the GameServer that the allocator sees. */
typedef struct FakeGameServer {
    Reservations reservations;
    CounterReading server;
    AgonesCounter stored;
    int64_t batched_change, next_capacity;
    Micros now;
} FakeGameServer;

typedef enum CallFate { CALL_ANSWERED, CALL_LOST, ANSWER_LOST } CallFate;

static FakeGameServer fresh(void)
{
    return (FakeGameServer){.reservations.lifetime = LIFETIME,
                            .server.max_players = MAX_PLAYERS,
                            .stored.capacity = MAX_PLAYERS,
                            .next_capacity = MAX_PLAYERS,
                            .now = SECOND};
}

static AgonesCounter after_batch(const FakeGameServer *game)
{
    return (AgonesCounter){CLAMP(game->stored.count + game->batched_change, 0, game->next_capacity),
                           game->next_capacity};
}

static void apply_batch(FakeGameServer *game)
{
    game->stored = after_batch(game);
    game->batched_change = 0;
}

static bool allocate_places(FakeGameServer *game, int64_t places)
{
    if (game->stored.capacity - game->stored.count < places)
        return false;
    game->stored.count += places;
    return game->server.allocated = true;
}

static void join(FakeGameServer *game, uint32_t players)
{
    game->server.places_taken += players;
    game->server.joins += players;
}

static void look_at(FakeGameServer *game, AgonesCounter seen, CallFate fate)
{
    game->now += LOOK;
    game->server.counter = seen;
    AgonesCounter wanted = reservations_update(&game->reservations, &game->server, game->now);
    game->server.allocated = false;
    if (fate != CALL_LOST) {
        game->batched_change += wanted.count - seen.count;
        game->next_capacity = wanted.capacity;
    }
    if (fate == CALL_ANSWERED)
        reservations_confirm(&game->reservations, wanted);
}

static void look(FakeGameServer *game)
{
    look_at(game, after_batch(game), CALL_ANSWERED);
}

static void run(FakeGameServer *game, Micros span)
{
    for (Micros end = game->now + span; game->now < end;) {
        look(game);
        apply_batch(game);
    }
}

static void assert_counter(const FakeGameServer *game, int64_t count, int64_t capacity)
{
    assert_int_equal(game->stored.count, count);
    assert_int_equal(game->stored.capacity, capacity);
}

static FakeGameServer with_players(uint32_t players)
{
    FakeGameServer game = fresh();
    join(&game, players);
    run(&game, LOOK);
    assert_counter(&game, players, MAX_PLAYERS);
    return game;
}

TEST(a_reservation_that_nobody_takes_lasts_its_lifetime)
{
    FakeGameServer game = fresh();
    allocate_places(&game, ROOM);
    run(&game, LIFETIME);
    assert_counter(&game, ROOM, MAX_PLAYERS);
    assert_true(reservations_are_open(&game.reservations, game.now));
    run(&game, LOOK);
    assert_counter(&game, 0, MAX_PLAYERS);
    assert_false(reservations_are_open(&game.reservations, game.now));
}

TEST(players_who_arrive_are_counted_once_even_before_their_allocation_is_seen)
{
    FakeGameServer game = fresh();
    allocate_places(&game, ROOM);
    allocate_places(&game, ROOM);
    join(&game, 20);
    run(&game, SECOND);
    assert_counter(&game, 32, MAX_PLAYERS);
    join(&game, 12 + 3);
    run(&game, SECOND);
    assert_counter(&game, 35, MAX_PLAYERS);
    assert_false(reservations_are_open(&game.reservations, game.now));
    assert_true(game.reservations.last_expiry > game.now);
}

TEST(a_player_who_leaves_frees_a_place_and_no_reservation)
{
    FakeGameServer game = with_players(10);
    allocate_places(&game, ROOM);
    join(&game, 4);
    game.server.places_taken -= 7;
    run(&game, SECOND);
    assert_counter(&game, 7 + 12, MAX_PLAYERS);
}

TEST(an_allocation_survives_a_change_that_was_waiting_in_the_sidecar)
{
    FakeGameServer game = with_players(20);
    game.server.places_taken -= ROOM;
    look(&game);
    allocate_places(&game, ROOM);
    run(&game, LIFETIME);
    assert_counter(&game, 4 + ROOM, MAX_PLAYERS);
}

TEST(arrivals_fill_the_oldest_reservation)
{
    FakeGameServer game = fresh();
    allocate_places(&game, ROOM);
    run(&game, LIFETIME / 2);
    allocate_places(&game, ROOM);
    join(&game, 10);
    run(&game, LIFETIME);
    assert_counter(&game, 10 + ROOM, MAX_PLAYERS);
    run(&game, LOOK);
    assert_counter(&game, 10, MAX_PLAYERS);
}

TEST(reservations_beyond_the_table_are_kept_too)
{
    enum { MANY = MAX_RESERVATIONS + 50 };
    FakeGameServer game = fresh();
    game.reservations.lifetime = 10 * LIFETIME;
    game.server.max_players = 1000;
    for (int i = 0; i < MANY; i++) {
        assert_true(allocate_places(&game, 1));
        run(&game, LOOK);
    }
    assert_counter(&game, MANY, 1000);
    run(&game, 10 * LIFETIME);
    assert_counter(&game, 0, 1000);
}

TEST(an_overload_shows_no_room_and_keeps_the_reservations)
{
    FakeGameServer game = with_players(10);
    allocate_places(&game, ROOM);
    run(&game, LOOK);
    game.server.refusing = true;
    game.server.places_taken -= 2;
    run(&game, SECOND);
    assert_counter(&game, 8 + ROOM, 8 + ROOM);
    game.server.refusing = false;
    run(&game, LOOK);
    assert_counter(&game, 8 + ROOM, MAX_PLAYERS);
}

TEST(an_allocation_that_a_lower_capacity_cuts_off_holds_all_the_room)
{
    FakeGameServer game = with_players(10);
    game.server.refusing = true;
    look(&game);
    assert_true(allocate_places(&game, ROOM));
    apply_batch(&game);
    game.server.refusing = false;
    run(&game, LIFETIME);
    assert_counter(&game, 10, 10);
    assert_true(reservations_are_open(&game.reservations, game.now));
    run(&game, LOOK);
    assert_counter(&game, 10, MAX_PLAYERS);
}

TEST(a_limit_that_is_lowered_below_the_count_cuts_nothing_off)
{
    FakeGameServer game = with_players(10);
    allocate_places(&game, ROOM);
    game.server.max_players = 12;
    run(&game, SECOND);
    assert_counter(&game, 10 + ROOM, 10 + ROOM);
}

TEST(a_batch_that_a_restarted_sidecar_forgets_is_sent_again)
{
    FakeGameServer game = fresh();
    join(&game, 5);
    look(&game);
    game.batched_change = 0;
    run(&game, LOOK);
    assert_counter(&game, 5, MAX_PLAYERS);
}

/* The sidecar can answer with the count from before a batch that it has just applied. */
TEST(a_stale_reading_leaves_the_count_high_for_one_lifetime_and_never_low)
{
    for (uint32_t players = 5; players <= 15; players += 10) {
        FakeGameServer game = with_players(10);
        AgonesCounter stale = game.stored;
        game.server.places_taken = players;
        run(&game, LOOK);
        look_at(&game, stale, CALL_ANSWERED);
        for (Micros end = game.now + LIFETIME + LOOK; game.now < end; run(&game, LOOK))
            assert_true(after_batch(&game).count >= players);
        assert_counter(&game, players, MAX_PLAYERS);
    }
}

static uint32_t draw_below(Rng *rng, uint32_t bound)
{
    return (uint32_t)rng_between(rng, 0, (int32_t)bound - 1);
}

/* Every player comes by an allocation, and within its lifetime. */
static uint32_t fullest_in_random_play(uint64_t seed)
{
    Rng rng = {seed};
    FakeGameServer game = fresh();
    uint32_t due = 0, fullest = 0;
    Micros due_by = 0;
    for (int step = 0; step < 5000; step++) {
        uint32_t choice = draw_below(&rng, 100), arriving = 0;
        if (choice < 20 && allocate_places(&game, ROOM)) {
            due_by = due ? due_by : game.now + LIFETIME - LOOK;
            due += ROOM;
        } else if (choice >= 20 && choice < 35) {
            arriving = draw_below(&rng, due + 1);
        } else if (choice >= 35 && choice < 50) {
            game.server.places_taken -= draw_below(&rng, game.server.places_taken / 4 + 1);
        } else if (choice >= 50 && choice < 70) {
            apply_batch(&game);
        } else if (choice == 70) {
            game.server.refusing = draw_below(&rng, 4) == 0;
        } else if (choice > 70) {
            look_at(&game, after_batch(&game),
                    choice < 96   ? CALL_ANSWERED
                    : choice < 98 ? CALL_LOST
                                  : ANSWER_LOST);
        }
        arriving = game.now >= due_by ? due : arriving;
        join(&game, arriving);
        due -= arriving;
        fullest = MAX(fullest, game.server.places_taken + due);
    }
    game.server.refusing = false;
    run(&game, LIFETIME + SECOND);
    assert_counter(&game, game.server.places_taken, MAX_PLAYERS);
    return fullest;
}

TEST(no_order_of_events_allocates_a_server_past_its_capacity)
{
    for (uint64_t seed = 1; seed <= 200; seed++)
        assert_in_range(fullest_in_random_play(seed), MAX_PLAYERS - ROOM + 1, MAX_PLAYERS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_reservation_that_nobody_takes_lasts_its_lifetime),
        cmocka_unit_test(players_who_arrive_are_counted_once_even_before_their_allocation_is_seen),
        cmocka_unit_test(a_player_who_leaves_frees_a_place_and_no_reservation),
        cmocka_unit_test(an_allocation_survives_a_change_that_was_waiting_in_the_sidecar),
        cmocka_unit_test(arrivals_fill_the_oldest_reservation),
        cmocka_unit_test(reservations_beyond_the_table_are_kept_too),
        cmocka_unit_test(an_overload_shows_no_room_and_keeps_the_reservations),
        cmocka_unit_test(an_allocation_that_a_lower_capacity_cuts_off_holds_all_the_room),
        cmocka_unit_test(a_limit_that_is_lowered_below_the_count_cuts_nothing_off),
        cmocka_unit_test(a_batch_that_a_restarted_sidecar_forgets_is_sent_again),
        cmocka_unit_test(a_stale_reading_leaves_the_count_high_for_one_lifetime_and_never_low),
        cmocka_unit_test(no_order_of_events_allocates_a_server_past_its_capacity),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
