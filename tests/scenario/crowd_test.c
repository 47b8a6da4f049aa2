/* Rooms too full to tell everyone everything at once. */
#include "client/bots/ai/brain.h"
#include "client/core/state.h"
#include "common/rules/view.h"
#include "tests/sim/support/cheats.h"
#include "tests/support/ear.h"
#include "tests/support/test.h"
#include "tests/support/witness.h"

#include <stdlib.h>

enum { ON_SCREEN = 200, MOST_SLOTS = 4096 };

/* For each slot, the last snapshot after which the client was not behind on it. */
typedef struct Waits {
    Brain *brain;
    const Witness *witness;
    Tick checked, served[MOST_SLOTS];
    int32_t longest_ticks;
    size_t most_players;
} Waits;

static Controls steer(void *context, Client *client, Micros now)
{
    return brain_think(((Waits *)context)->brain, client, now);
}

static void time_waits(void *context, Guest *guest)
{
    Waits *waits = context;
    ReplicaView view = replica_newest(&guest->client->replica);
    const Moment *moment = waits->witness ? witness_moment(waits->witness, view.tick) : NULL;
    if (!moment || view.tick == waits->checked)
        return;
    Box screen = box_around(motion_at(&guest->client->own.motion, view.tick), VIEW_HALF_WIDTH,
                            VIEW_HALF_HEIGHT);
    const EntityState *known[MOST_SLOTS] = {0};
    const Interpolator *interpolator = &guest->client->interpolator;
    for (const InterpolatedEntity *interpolated = interpolator->entities;
         interpolated < interpolator->entities + interpolator->count; interpolated++)
        if (witness_state(waits->witness, view.tick, interpolated->latest.id) &&
            !(interpolated->leaving && tick_reached(view.tick, interpolated->leaves)))
            known[entity_index(interpolated->latest.id)] = &interpolated->latest;
    size_t players = 0;
    assert_true(moment->slots <= MOST_SLOTS);
    for (uint32_t slot = 0; slot < MOST_SLOTS; slot++) {
        const EntityState *real = slot < moment->slots ? &moment->states[slot] : NULL;
        bool visible = real && real->id != UINT32_MAX &&
                       box_contains(screen, motion_at(&real->motion, moment->tick));
        bool current =
            visible && known[slot] && state_fingerprint(known[slot]) == state_fingerprint(real);
        /* The client predicts its own shots, and keeps no track of them. */
        current |=
            visible && entity_is_shot(real->kind) && real->player == guest->client->own.player;
        if (!visible || current || !waits->checked)
            waits->served[slot] = view.tick;
        waits->longest_ticks =
            MAX(waits->longest_ticks, ticks_since(view.tick, waits->served[slot]));
        players += visible && real->kind == ENTITY_PLAYER;
    }
    waits->most_players = MAX(waits->most_players, players);
    waits->checked = view.tick;
}

TEST(with_200_players_on_one_screen_no_change_waits_half_a_second)
{
    const Conditions links[] = {
        {.delay = 0}, {.delay = 40 * MILLISECOND}, {.delay = 75 * MILLISECOND}, BAD_LINK};
    ServerDesc desc = match_defaults(PRESET_BENCH, 1);
    desc.config.room.size = ON_SCREEN;
    desc.config.room.rules.arena_width = desc.config.room.rules.arena_height = 20;
    Match *match = match_create(desc);
    Waits *waits = allocate(ON_SCREEN, sizeof *waits);
    for (size_t i = 0; i < ON_SCREEN; i++) {
        waits[i].brain = brain_create(BEHAVIOR_BENCH, i);
        match_add(match, (GuestDesc){.client.blind = i >= COUNT_OF(links),
                                     .link = links[i < COUNT_OF(links) ? i : 0],
                                     .context = &waits[i],
                                     .steer = steer,
                                     .draw = time_waits});
        match_run(match, 10 * MILLISECOND);
    }
    assert_true(match_settle(match));
    match_run(match, 2 * SECOND);
    Witness *witness = allocate(1, sizeof *witness);
    witness_start(witness, match);
    for (size_t i = 0; i < COUNT_OF(links); i++)
        waits[i].witness = witness;
    match_run(match, 10 * SECOND);

    for (size_t i = 0; i < COUNT_OF(links); i++) {
        print_message("%3d ms round trip, %.0f%% loss: the longest wait was %d ms\n",
                      (int)(2 * links[i].delay / MILLISECOND), 100 * links[i].loss,
                      waits[i].longest_ticks * 1000 / TICK_HZ);
        assert_int_equal(waits[i].most_players, ON_SCREEN);
        /* A record that is lost must wait for another turn. */
        assert_between(waits[i].longest_ticks, 0, TICK_HZ * (links[i].loss > 0 ? 1.5 : 0.5));
    }
    assert_true(server_stats(match->server)->snapshots_cut > 0);
    for (size_t i = 0; i < ON_SCREEN; i++) {
        assert_between(match->guests[i]->down.largest, 0, DATAGRAM_MAX_BYTES);
        brain_destroy(waits[i].brain);
    }
    match_destroy(match);
    witness_destroy(witness);
    free(witness);
    free(waits);
}

static Match *gather(size_t players)
{
    ServerDesc desc = match_defaults(PRESET_BENCH, 1);
    desc.config.room.size = 200;
    desc.config.room.rules.arena_width = desc.config.room.rules.arena_height = 200;
    desc.config.room.rules.population = 0;
    Match *match = match_create(desc);
    for (size_t i = 0; i < players; i++) {
        match_add(match, (GuestDesc){0});
        match_run(match, 10 * MILLISECOND);
    }
    assert_true(match_settle(match));
    match_run(match, 2 * SECOND);
    return match;
}

TEST(a_crowd_learns_of_every_member_and_score_within_seconds)
{
    enum { PLAYERS = 120 };
    Match *match = gather(PLAYERS);
    const RoomState *room = client_room(match->guests[0]->client);
    uint32_t leaver = client_room(match->guests[PLAYERS - 1]->client)->own_number;
    assert_string_equal(room_state_member(room, leaver)->name, "guest 120");
    client_leave(match->guests[PLAYERS - 1]->client);
    MEMBERS_EACH (seat, &match_room(match)->members)
        cheat_set_score(seat->room->world, seat->player, 1000U + seat->number);
    match_run(match, 4 * SECOND);
    assert_null(room_state_member(room, leaver));
    MEMBERS_EACH (seat, &match_room(match)->members)
        assert_int_equal(room_state_member(room, seat->number)->row.score, 1000U + seat->number);
    match_destroy(match);
}

TEST(a_chopped_crate_is_told_at_once_nearby_and_within_a_second_far_away)
{
    Match *match = gather(CROWD_MEMBERS + 1);
    Ear *ear = allocate(1, sizeof *ear);
    Guest *near =
        match_add(match, (GuestDesc){.client = {.spectate = true, .listener = ear_listener(ear)}});
    near->controls.look = (Point){90, 90};
    World *world = match_room(match)->world;
    Tile tile = {90, 90};
    cheat_set_cell(world, tile, cell_crate(3));
    assert_true(match_settle(match));
    match_run(match, SECOND);

    cheat_chop(world, tile);
    map_sync_publish(&match_room(match)->sync.map, &match_room(match)->members, world);
    match_run(match, 20 * MILLISECOND);
    Cell chopped = map_cell(world_map(world), tile);
    assert_int_equal(map_cell(&client_room(near->client)->map, tile), chopped);
    match_run(match, 1100 * MILLISECOND);
    assert_int_equal(map_cell(&client_room(match->guests[0]->client)->map, tile), chopped);
    assert_int_equal(ear->counts[EVENT_CRATE], 1);
    match_destroy(match);
    free(ear);
}

TEST(a_full_view_is_replaced_whole_even_if_its_removals_are_lost)
{
    enum { HEAP = 1700, HEAP_X = 60 };
    ServerDesc desc = match_defaults(PRESET_BENCH, 1);
    Rules *rules = &desc.config.room.rules;
    rules->arena_width = rules->arena_height = 200;
    rules->population = 0;
    rules->pickup_ticks = 120 * TICK_HZ;
    rules->pickup_pool.size = rules->pickup_pool.max_size = 2 * HEAP;
    Match *match = match_create(desc);
    match_add(match, (GuestDesc){0});
    Guest *guest =
        match_add(match, (GuestDesc){.client.spectate = true, .link.delay = 200 * MILLISECOND});
    assert_true(match_settle(match));
    for (int i = 0; i < 2 * HEAP; i++)
        cheat_drop_pickup(match_room(match)->world, (Tile){i < HEAP ? -HEAP_X : HEAP_X, 0});
    guest->controls.look = (Point){-HEAP_X, 0};
    match_run(match, 3 * SECOND);
    assert_int_equal(replica_newest(&guest->client->replica).count, HEAP);

    guest->controls.look = (Point){HEAP_X, 0};
    while (guest_seat(guest)->channel.view_centre.x < 0)
        match_run(match, MILLISECOND);
    guest->down.conditions.loss = 0.999;
    match_run(match, 150 * MILLISECOND);
    guest->down.conditions.loss = 0;
    match_run(match, 3 * SECOND);
    assert_int_equal(replica_newest(&guest->client->replica).count, HEAP);
    match_destroy(match);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_200_players_on_one_screen_no_change_waits_half_a_second),
        cmocka_unit_test(a_crowd_learns_of_every_member_and_score_within_seconds),
        cmocka_unit_test(a_chopped_crate_is_told_at_once_nearby_and_within_a_second_far_away),
        cmocka_unit_test(a_full_view_is_replaced_whole_even_if_its_removals_are_lost),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
