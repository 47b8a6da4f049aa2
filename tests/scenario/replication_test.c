/* Whatever a client holds is a state that the server really had, and a clean link makes it whole.
 */
#include "client/core/state.h"
#include "common/rules/view.h"
#include "tests/sim/support/cheats.h"
#include "tests/support/counts.h"
#include "tests/support/rover.h"
#include "tests/support/test.h"
#include "tests/support/witness.h"

#include <stdlib.h>

enum { GUESTS = 4 };

typedef struct Trial Trial;

typedef struct Checker {
    Rover rover;
    Trial *trial;
    Tick checked;
    bool must_be_whole;
    uint32_t last_ids[4096];
} Checker;

struct Trial {
    Match *match;
    Witness witness;
    Counts real_states;
    Checker checkers[GUESTS];
    uint64_t states, whole_views, slots_reused, entries_into_view;
};

static void remember(void *context, const EntityState *old, const EntityState *state)
{
    (void)old;
    counts_add(&((Trial *)context)->real_states, state_fingerprint(state), 1);
}

static bool holds(ReplicaView view, uint32_t id)
{
    for (uint32_t i = 0; i < view.count; i++)
        if (view.items[i].state.id == id)
            return true;
    return false;
}

static Vec2 place_of(const EntityState *state, Tick tick)
{
    return motion_at(&state->motion, state->end == END_NONE ? tick : state->end_tick);
}

/* Everything held is current, everything on the screen is held, and nothing far from it is. */
static void check_whole(Trial *trial, const Client *client, ReplicaView view)
{
    const Moment *moment = witness_moment(&trial->witness, view.tick);
    assert_non_null(moment);
    Vec2 eye = motion_at(&client->own.motion, view.tick);
    Box screen = box_around(eye, VIEW_HALF_WIDTH, VIEW_HALF_HEIGHT);
    Box near = box_around(eye, VIEW_HALF_WIDTH + 10 * FIXED_ONE, VIEW_HALF_HEIGHT + 10 * FIXED_ONE);
    for (const Replicated *item = view.items; item < view.items + view.count; item++) {
        const EntityState *real = witness_state(&trial->witness, view.tick, item->state.id);
        assert_non_null(real);
        assert_int_equal(state_fingerprint(real), state_fingerprint(&item->state));
        assert_true(real->player == client->own.player ||
                    box_contains(near, place_of(real, moment->tick)));
    }
    for (const EntityState *real = moment->states; real < moment->states + moment->slots; real++)
        if (real->id != UINT32_MAX && real->kind != ENTITY_FIRE &&
            box_contains(screen, place_of(real, moment->tick)))
            assert_true(holds(view, real->id));
    trial->whole_views++;
}

static void check(void *context, Guest *guest)
{
    Checker *checker = context;
    Trial *trial = checker->trial;
    assert_int_not_equal(client_status(guest->client)->phase, CLIENT_ENDED);
    ReplicaView view = replica_newest(&guest->client->replica);
    if (view.count == 0 || view.tick == checker->checked)
        return;
    checker->checked = view.tick;
    assert_true(!guest->client->has_player || holds(view, guest->client->own.id));
    for (const Replicated *item = view.items; item < view.items + view.count; item++) {
        assert_true(counts_get(&trial->real_states, state_fingerprint(&item->state)) > 0);
        uint32_t *last = &checker->last_ids[entity_index(item->state.id)];
        trial->slots_reused += *last && *last != item->state.id + 1;
        trial->entries_into_view += !*last && item->state.kind == ENTITY_ENEMY;
        *last = item->state.id + 1;
    }
    trial->states += view.count;
    if (checker->must_be_whole)
        check_whole(trial, guest->client, view);
}

static Trial *start_trial(uint64_t seed, Conditions link, bool needs_baselines)
{
    ServerDesc desc = match_defaults(PRESET_SURVIVAL, seed);
    Rules *rules = &desc.config.room.rules;
    rules->arena_width = rules->arena_height = 96;
    rules->invulnerable = 1;
    rules->enemy_health = 1;
    rules->population = rules->enemy_pool.max_size = needs_baselines ? 350 : 900;
    rules->kinds[ENEMY_PATROLLER] = (KindRules){40, 1, 1};
    rules->kinds[ENEMY_CHASER] = rules->kinds[ENEMY_DODGER] = (KindRules){1, 1, 1};
    /* Both the 16-bit and the 32-bit tick wrap part way through. */
    desc.first_tick = UINT32_MAX - 20 * TICK_HZ;

    Trial *trial = allocate(1, sizeof *trial);
    trial->match = match_create(desc);
    trial->witness = (Witness){.notice = remember, .context = trial};
    witness_start(&trial->witness, trial->match);
    for (uint64_t i = 0; i < GUESTS; i++) {
        Checker *checker = &trial->checkers[i];
        checker->trial = trial;
        checker->rover =
            (Rover){{seed * 100 + i}, 1500 * MILLISECOND, 150 * MILLISECOND, .aims = false};
        match_add(trial->match, (GuestDesc){.client.wish.needs_baselines = needs_baselines,
                                            .link = link,
                                            .context = checker,
                                            .steer = rover_steer,
                                            .draw = check});
    }
    return trial;
}

static void end_trial(Trial *trial)
{
    match_destroy(trial->match);
    witness_destroy(&trial->witness);
    counts_destroy(&trial->real_states);
    free(trial);
}

static void suffer_outages(Trial *trial, Rng *rng)
{
    for (int i = 0; i < 12; i++) {
        Guest *guest = trial->match->guests[rng_between(rng, 0, GUESTS - 1)];
        /* Some outlast every baseline, and some the connection. */
        Lane *lane = rng_percent(rng, 50) ? &guest->up : &guest->down;
        lane->conditions.down = true;
        match_run(trial->match, rng_between(rng, 100, 4000) * MILLISECOND);
        lane->conditions.down = false;
        match_run(trial->match, 1500 * MILLISECOND);
    }
}

TEST(a_client_holds_only_real_states_and_converges_when_the_link_clears)
{
    const Conditions bad = {60 * MILLISECOND, 55 * MILLISECOND, .loss = 0.3, .duplication = 0.1};
    for (uint64_t seed = 1; seed <= 8; seed++) {
        Trial *trial = start_trial(seed, bad, seed > 5);
        Match *match = trial->match;
        assert_true(match_settle(match));
        suffer_outages(trial, &(Rng){seed});

        for (int i = 0; i < GUESTS; i++)
            guest_set_link(match->guests[i], (Conditions){0});
        match_run(match, 15 * SECOND);
        for (int i = 0; i < GUESTS; i++)
            trial->checkers[i].must_be_whole = true;
        match_run(match, 3 * SECOND);

        assert_between(trial->whole_views, GUESTS * 3 * 29, GUESTS * 3 * 31);
        assert_true(server_stats(match->server)->snapshots_cut > 50);
        assert_true(trial->slots_reused > 500 && trial->entries_into_view > 500);
        for (int i = 0; i < GUESTS; i++) {
            assert_int_equal(client_stats(match->guests[i]->client).decode_errors, 0);
            assert_between(match->guests[i]->down.largest, 1100, 1200);
        }
        end_trial(trial);
    }
}

static Match *bench_with(int guests, int32_t population)
{
    ServerDesc desc = match_defaults(PRESET_BENCH, 1);
    desc.config.room.rules.population = population;
    Match *match = match_create(desc);
    for (int i = 0; i < guests; i++)
        match_add(match, (GuestDesc){0});
    assert_true(match_settle(match));
    match_run(match, 2 * SECOND);
    return match;
}

static uint64_t records_in(Match *match, const Guest *guest, Micros span)
{
    uint64_t records = 0;
    EntityState last = {0};
    for (Micros end = match->now + span; match->now < end; match_run(match, MILLISECOND)) {
        ReplicaView view = replica_newest(&guest->client->replica);
        const EntityState *state = &view.items[0].state;
        records += state_fingerprint(state) != state_fingerprint(&last);
        last = *state;
    }
    return records - 1;
}

TEST(a_straight_run_of_ten_steps_costs_one_record)
{
    Match *match = bench_with(1, 0);
    Guest *guest = match->guests[0];
    int32_t start = client_own_player(guest->client).tile.x;
    guest->controls.held = DIRECTION_EAST;
    assert_int_equal(records_in(match, guest, SECOND), 1);
    assert_near(client_own_player(guest->client).tile.x - start, 10, 1);
    match_destroy(match);
}

TEST(something_still_for_longer_than_a_tick_wrap_is_drawn_where_it_is)
{
    Match *match = bench_with(1, 0);
    match_run(match, 10 * 60 * SECOND);
    Guest *late = match_add(match, (GuestDesc){0});
    assert_true(match_settle(match));
    match_run(match, SECOND);
    RenderEntities entities = client_render_entities(late->client);
    assert_int_equal(entities.count, 2);
    assert_true(entities.items[0].at.x == client_own_player(match->guests[0]->client).at.x);
    const Motion *motion = &replica_newest(&late->client->replica).items[0].state.motion;
    assert_true(tick_reached((Tick)late->client->tick, motion->start));
    match_destroy(match);
}

TEST(something_on_the_edge_of_the_view_is_not_sent_over_and_over)
{
    Match *match = bench_with(2, 0);
    World *world = match_room(match)->world;
    cheat_respawn(world, guest_seat(match->guests[0])->player, (Tile){0, -7});
    cheat_respawn(world, guest_seat(match->guests[1])->player, (Tile){0, 7});
    match_run(match, SECOND);
    for (int i = 0; i < 20; i++) {
        match->guests[1]->controls.tapped = i % 2 ? DIRECTION_NORTH : DIRECTION_SOUTH;
        match_run(match, 300 * MILLISECOND);
        assert_int_equal(replica_newest(&match->guests[0]->client->replica).count, 2);
    }
    match->guests[1]->controls.held = DIRECTION_SOUTH;
    match_run(match, SECOND);
    assert_int_equal(replica_newest(&match->guests[0]->client->replica).count, 1);
    match_destroy(match);
}

TEST(a_late_joiner_gets_the_largest_map_with_its_broken_crates)
{
    ServerDesc desc = match_defaults(PRESET_SURVIVAL, 3);
    desc.config.room.rules.arena_width = desc.config.room.rules.arena_height = 512;
    desc.config.room.rules.crate_chops = 2;
    desc.config.room.rules.invulnerable = 1;
    desc.config.room.rules.weapon_range = 17 * FIXED_ONE;
    Match *match = match_create(desc);
    Rover rover = {{1}, SECOND, 100 * MILLISECOND, .aims = false};
    match_add(match, (GuestDesc){.context = &rover, .steer = rover_steer});
    assert_true(match_settle(match));
    const Map *map = world_map(match_room(match)->world);
    int32_t crates = 0;
    for (int32_t i = 0; i < map_area(map); i++)
        crates += cell_layer(map->cells[i]) == LAYER_CRATES;
    match_run(match, 30 * SECOND);

    match_add(match, (GuestDesc){.link = {75 * MILLISECOND, .loss = 0.1}});
    assert_true(match_settle(match));
    rover = (Rover){0};
    match_run(match, 5 * SECOND);
    for (int32_t i = 0; i < map_area(map); i++)
        crates -= cell_layer(map->cells[i]) == LAYER_CRATES;
    assert_true(crates > 0);
    for (int i = 0; i < 2; i++) {
        const RoomState *room = client_room(match->guests[i]->client);
        assert_memory_equal(room->map.cells, map->cells, (size_t)map_area(map));
        assert_memory_equal(&room->rules, &desc.config.room.rules, sizeof(Rules));
    }
    match_destroy(match);
}

TEST(a_chain_of_snapshots_that_breaks_leaves_only_real_states)
{
    /* Rare loss lets trust begin and end many times. Inputs also overtake each other. */
    for (uint64_t seed = 1; seed <= 2; seed++) {
        Trial *trial = start_trial(seed, (Conditions){20 * MILLISECOND, .loss = 0.003}, true);
        Match *match = trial->match;
        assert_true(match_settle(match));
        for (int i = 0; i < GUESTS; i++)
            match->guests[i]->up.conditions =
                (Conditions){30 * MILLISECOND, 30 * MILLISECOND, 0.1, .duplication = 0.1};
        int chains = 0;
        bool chained = false;
        for (int second = 0; second < 120; second++) {
            match_run(match, SECOND);
            bool was = chained;
            chained = guest_seat(match->guests[0])->channel.encoder.chaining;
            chains += chained && !was;
        }
        assert_true(chains >= 2);
        for (int i = 0; i < GUESTS; i++) {
            ClientStats stats = client_stats(match->guests[i]->client);
            assert_true(stats.decode_errors == 0 && stats.snapshots > 120 * 29);
        }
        end_trial(trial);
    }
}

static Guest *add_rover(Match *match, Rover *rover, Micros delay)
{
    *rover = (Rover){{1}, 500 * MILLISECOND, 500 * MILLISECOND, .aims = false};
    return match_add(match, (GuestDesc){.client.wish.needs_baselines = true,
                                        .link.delay = delay,
                                        .context = rover,
                                        .steer = rover_steer});
}

TEST(a_short_clean_link_needs_fewer_inputs_and_bytes)
{
    Match *match = bench_with(0, 64);
    Rover rovers[2];
    Guest *near = add_rover(match, &rovers[0], 40 * MILLISECOND);
    Guest *far = add_rover(match, &rovers[1], 60 * MILLISECOND);
    match_run(match, 60 * SECOND);
    assert_true(guest_seat(near)->channel.encoder.chaining);
    assert_false(guest_seat(far)->channel.encoder.chaining);
    assert_between(near->up.datagrams, 0, 0.7 * (double)far->up.datagrams);
    assert_between(near->down.bytes, 0, 0.8 * (double)far->down.bytes);
    match_destroy(match);
}

TEST(a_loss_in_a_chain_costs_one_round_trip_and_later_losses_only_themselves)
{
    Match *match = bench_with(0, 64);
    Rover rover;
    Guest *guest = add_rover(match, &rover, 30 * MILLISECOND);
    match_run(match, 5 * SECOND);
    for (int loss = 0; loss < 3; loss++) {
        uint64_t before = client_stats(guest->client).snapshots_lost;
        guest->down.conditions.loss = 0.999;
        for (uint64_t sent = server_stats(match->server)->snapshots;
             server_stats(match->server)->snapshots == sent;)
            match_run(match, MILLISECOND);
        guest->down.conditions.loss = 0;
        match_run(match, 2 * SECOND);
        uint64_t lost = client_stats(guest->client).snapshots_lost - before;
        assert_between(lost, loss == 0 ? 2 : 1, loss == 0 ? 4 : 1);
    }
    match_destroy(match);
}

TEST(what_a_lost_snapshot_held_is_resent_within_a_round_trip)
{
    Trial *trial = start_trial(1, (Conditions){.delay = 75 * MILLISECOND}, false);
    Match *match = trial->match;
    assert_true(match_settle(match));
    match_run(match, 3 * SECOND);
    for (int loss = 0; loss < 20; loss++) {
        Guest *guest = match->guests[loss % GUESTS];
        Checker *checker = &trial->checkers[loss % GUESTS];
        checker->must_be_whole = false;
        uint64_t before = client_stats(guest->client).snapshots_lost;
        guest->down.conditions.loss = 0.999;
        for (uint64_t sent = server_stats(match->server)->snapshots;
             server_stats(match->server)->snapshots == sent;)
            match_run(match, MILLISECOND);
        guest->down.conditions.loss = 0;
        /* The next snapshot shows the gap, the receipt goes back, and the resend comes. */
        match_run(match, (34 + 75 + 17 + 75 + 34 + 75) * MILLISECOND);
        assert_int_equal(client_stats(guest->client).snapshots_lost - before, 1);
        checker->must_be_whole = true;
        match_run(match, SECOND);
    }
    assert_true(trial->whole_views > 1000);
    end_trial(trial);
}

TEST(no_upset_of_a_trusted_link_makes_a_snapshot_unreadable)
{
    const Conditions upsets[] = {{.down = true},
                                 {150 * MILLISECOND, 150 * MILLISECOND, .duplication = 0.3},
                                 {.delay = 1200 * MILLISECOND},
                                 {.delay = 120 * MILLISECOND},
                                 {.loss = 0.4}};
    Match *match = bench_with(GUESTS / 2, 64);
    for (int i = 0; i < GUESTS / 2; i++)
        match_add(match, (GuestDesc){.client.wish.needs_baselines = true});
    Rng rng = {1};
    int trusted = 0;
    for (int round = 0; round < 40; round++) {
        for (int i = 0; i < GUESTS; i++)
            guest_set_link(match->guests[i],
                           (Conditions){.delay = rng_between(&rng, 0, 35) * MILLISECOND});
        match_run(match, 13 * SECOND);
        for (int i = 0; i < GUESTS; i++) {
            Guest *guest = match->guests[i];
            trusted += guest->client->pending.optimistic;
            Lane *lane = rng_percent(&rng, 50) ? &guest->up : &guest->down;
            lane->conditions = upsets[rng_between(&rng, 0, COUNT_OF(upsets) - 1)];
        }
        match_run(match, rng_between(&rng, 20, 2500) * MILLISECOND);
    }
    assert_true(trusted > 50);
    for (int i = 0; i < GUESTS; i++)
        assert_int_equal(client_stats(match->guests[i]->client).decode_errors, 0);
    match_destroy(match);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_client_holds_only_real_states_and_converges_when_the_link_clears),
        cmocka_unit_test(a_straight_run_of_ten_steps_costs_one_record),
        cmocka_unit_test(something_still_for_longer_than_a_tick_wrap_is_drawn_where_it_is),
        cmocka_unit_test(something_on_the_edge_of_the_view_is_not_sent_over_and_over),
        cmocka_unit_test(a_late_joiner_gets_the_largest_map_with_its_broken_crates),
        cmocka_unit_test(a_chain_of_snapshots_that_breaks_leaves_only_real_states),
        cmocka_unit_test(a_short_clean_link_needs_fewer_inputs_and_bytes),
        cmocka_unit_test(a_loss_in_a_chain_costs_one_round_trip_and_later_losses_only_themselves),
        cmocka_unit_test(what_a_lost_snapshot_held_is_resent_within_a_round_trip),
        cmocka_unit_test(no_upset_of_a_trusted_link_makes_a_snapshot_unreadable),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
