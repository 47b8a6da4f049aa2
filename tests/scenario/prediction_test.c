/* One's own steps and shots: shown at once, corrected gently, and no use to a cheat. */
#include "client/core/state.h"
#include "tests/sim/support/cheats.h"
#include "tests/support/ear.h"
#include "tests/support/match.h"
#include "tests/support/rover.h"
#include "tests/support/test.h"

#include <math.h>

#define FRAME (SECOND / TICK_HZ)

static Match *empty_arena(void)
{
    ServerDesc desc = match_defaults(PRESET_BENCH, 1);
    desc.config.room.rules.population = 0;
    desc.config.room.rules.arena_width = 400;
    return match_create(desc);
}

static Guest *seat_guest(Match *match, GuestDesc desc)
{
    Guest *guest = match_add(match, desc);
    assert_true(match_settle(match));
    match_run(match, 3 * SECOND);
    return guest;
}

static size_t shots_drawn(Client *client, RenderEntity *last)
{
    RenderEntities entities = client_render_entities(client);
    size_t count = 0;
    for (const RenderEntity *entity = entities.items; entity < entities.items + entities.count;
         entity++) {
        if (entity_is_shot(entity->kind)) {
            *last = *entity;
            count++;
        }
    }
    return count;
}

TEST(a_key_press_and_a_click_show_in_the_next_frame)
{
    static const int rates[] = {30, 60, 240};
    for (size_t i = 0; i < COUNT_OF(rates); i++) {
        Match *match = empty_arena();
        Guest *guest =
            seat_guest(match, (GuestDesc){.link = BAD_LINK, .frames_per_second = rates[i]});
        Point start = client_own_player(guest->client).at;
        guest->controls.tapped = DIRECTION_EAST;
        guest->controls.clicked = WEAPON_BOLT;
        match_run(match, SECOND / rates[i]);
        RenderEntity shot;
        assert_true(client_own_player(guest->client).at.x > start.x);
        assert_int_equal(shots_drawn(guest->client, &shot), 1);
        assert_int_equal(client_own_player(guest->client).bullets, 6);
        match_destroy(match);
    }
}

TEST(a_tap_in_the_middle_of_a_step_is_the_next_step)
{
    Match *match = empty_arena();
    Guest *guest = seat_guest(match, (GuestDesc){.link = BAD_LINK});
    Tile start = client_own_player(guest->client).tile;
    guest->controls.tapped = DIRECTION_EAST;
    match_run(match, 2 * FRAME);
    guest->controls.tapped = DIRECTION_NORTH;
    match_run(match, SECOND);
    assert_true(tile_equal(guest_player(guest).tile, (Tile){start.x + 1, start.y - 1}));
    match_destroy(match);
}

TEST(a_predicted_shot_merges_with_no_double_and_no_jump)
{
    Match *match = empty_arena();
    Ear ear = {0};
    Guest *guest =
        seat_guest(match, (GuestDesc){.link = BAD_LINK, .client.listener = ear_listener(&ear)});
    for (int i = 0; i < 100; i++) {
        guest->controls.held = i % 2 ? DIRECTION_EAST : DIRECTION_WEST;
        match_run(match, (3 + i % 7) * FRAME);
        Point own = client_own_player(guest->client).at;
        guest->controls.aim = (Point){own.x, own.y + 12};
        guest->controls.clicked = WEAPON_BOLT;
        RenderEntity before = {0}, shot = {0};
        match_run(match, FRAME);
        assert_int_equal(shots_drawn(guest->client, &before), 1);
        int frames = 1;
        for (; match_run(match, FRAME), shots_drawn(guest->client, &shot) > 0; frames++) {
            assert_int_equal(shots_drawn(guest->client, &shot), 1);
            assert_int_equal(shot.id, before.id);
            assert_near(shot.at.x - before.at.x, before.velocity.x / TICK_HZ, 0.01);
            assert_near(shot.at.y - before.at.y, 12.0 / 30, 0.02);
            before = shot;
        }
        assert_near(frames, 30, 1);
    }
    assert_int_equal(ear.counts[EVENT_SHOT], 100);
    assert_int_equal(ear.counts[EVENT_IMPACT], 100);
    assert_int_equal(client_stats(guest->client).shots_fired, 100);
    match_destroy(match);
}

TEST(the_eighth_click_is_dry_and_the_server_refuses_none_of_the_rest)
{
    Match *match = empty_arena();
    Ear ear = {0};
    Guest *guest =
        seat_guest(match, (GuestDesc){.link = BAD_LINK, .client.listener = ear_listener(&ear)});
    for (int i = 0; i < 8; i++) {
        guest->controls.clicked = WEAPON_LOB;
        match_run(match, 4 * FRAME);
    }
    match_run(match, SECOND);
    assert_int_equal(ear.counts[EVENT_SHOT], 7);
    assert_int_equal(ear.counts[EVENT_DRY], 1);
    assert_int_equal(world_stats(match_room(match)->world).shots_fired, 7);
    match_destroy(match);
}

TEST(a_wrong_prediction_fades_in_about_100_ms)
{
    Match *match = empty_arena();
    Guest *guest = seat_guest(match, (GuestDesc){.link.delay = 75 * MILLISECOND});
    Tile start = client_own_player(guest->client).tile;
    cheat_set_cell(match_room(match)->world, (Tile){start.x + 1, start.y}, CELL_WALL);
    guest->controls.tapped = DIRECTION_EAST;
    while (client_stats(guest->client).corrections == 0)
        match_run(match, FRAME);
    assert_between(client_own_player(guest->client).at.x - start.x, 0.6, 1);
    match_run(match, 100 * MILLISECOND);
    assert_between(client_own_player(guest->client).at.x - start.x, 0, 0.1);
    match_destroy(match);
}

TEST(walls_and_breaking_crates_cause_almost_no_corrections)
{
    ServerDesc desc = match_defaults(PRESET_SURVIVAL, 2);
    desc.config.room.rules.invulnerable = 1;
    desc.config.room.rules.arena_crate_percent = 12;
    Match *match = match_create(desc);
    Ear ear = {0};
    Rover rovers[4];
    for (uint64_t i = 0; i < COUNT_OF(rovers); i++) {
        rovers[i] = (Rover){{i}, SECOND, SECOND, .aims = false};
        match_add(match, (GuestDesc){.link = BAD_LINK,
                                     .context = &rovers[i],
                                     .steer = rover_steer,
                                     .client.listener = ear_listener(&ear)});
    }
    match_run(match, 120 * SECOND);
    assert_true(ear.counts[EVENT_CRATE] > 400);
    for (size_t i = 0; i < COUNT_OF(rovers); i++) {
        ClientStats stats = client_stats(match->guests[i]->client);
        assert_true(stats.steps > 300);
        assert_int_equal(stats.corrections, 0);
    }
    match_destroy(match);
}

TEST(a_respawn_snaps_on_every_screen)
{
    Match *match = empty_arena();
    Guest *mover = seat_guest(match, (GuestDesc){.link = BAD_LINK});
    seat_guest(match, (GuestDesc){.link = BAD_LINK, .frames_per_second = 240});
    double from = client_own_player(mover->client).at.x;
    Tile to = {(int32_t)from + 3, 9};
    cheat_respawn(match_room(match)->world, guest_seat(mover)->player, to);
    int arrivals = 0;
    for (int i = 0; i < 500; i++) {
        match_run(match, 2 * MILLISECOND);
        for (size_t g = 0; g < 2; g++) {
            RenderEntities entities = client_render_entities(match->guests[g]->client);
            for (const RenderEntity *entity = entities.items;
                 entity < entities.items + entities.count; entity++) {
                assert_true(entity->player != 1 || entity->at.x == from || entity->at.x == to.x);
                arrivals += entity->player == 1 && entity->at.x == to.x;
            }
        }
    }
    assert_true(arrivals > 600);
    match_destroy(match);
}

/* Keeps the server's queue full of one command, past the client's own rules. */
static void flood(Match *match, Guest *cheat, Command command, Micros span)
{
    for (Micros end = match->now + span; match->now < end; match_run(match, FRAME))
        while (!pending_commands_is_full(&cheat->client->pending))
            pending_commands_add(&cheat->client->pending, command, 0);
}

TEST(flooding_or_a_fast_clock_moves_no_faster_than_holding_a_key)
{
    Match *match = empty_arena();
    Guest *guests[] = {seat_guest(match, (GuestDesc){.link = BAD_LINK}),
                       seat_guest(match, (GuestDesc){.link = BAD_LINK, .clock_error = 1}),
                       seat_guest(match, (GuestDesc){.link = BAD_LINK})};
    int32_t moved[3];
    for (int i = 0; i < 3; i++)
        moved[i] = -guest_player(guests[i]).tile.x;
    guests[0]->controls.held = guests[1]->controls.held = DIRECTION_EAST;
    flood(match, guests[2], (Command){.type = COMMAND_STEP, .direction = DIRECTION_EAST},
          10 * SECOND);
    for (int i = 0; i < 3; i++) {
        moved[i] += guest_player(guests[i]).tile.x;
        assert_between(moved[i], i == 1 ? 80 : 98, 100);
    }
    match_destroy(match);
}

TEST(flooding_fires_no_faster_than_seven_bullets_allow)
{
    Match *match = empty_arena();
    Guest *cheat = seat_guest(match, (GuestDesc){.link = BAD_LINK});
    flood(match, cheat, (Command){.type = COMMAND_SHOT, .weapon = WEAPON_LOB}, 10 * SECOND);
    assert_between(world_stats(match_room(match)->world).shots_fired, 70, 10 * 7 * 2);
    match_destroy(match);
}

TEST(a_claimed_lag_rewinds_no_further_than_the_clamp)
{
    static const int32_t claims[][2] = {{-30000, 15}, {-600, 15}, {600, 0}};
    Match *match = empty_arena();
    Guest *cheat = seat_guest(match, (GuestDesc){0});
    const World *world = match_room(match)->world;
    for (size_t i = 0; i < COUNT_OF(claims); i++) {
        Command shot = {.type = COMMAND_SHOT,
                        .weapon = WEAPON_LOB,
                        .seen_tick = (uint16_t)tick_add(world_now(world), claims[i][0])};
        pending_commands_add(&cheat->client->pending, shot, 0);
        match_run(match, 200 * MILLISECOND);
        assert_int_not_equal(cheat_bullet_rewind_ticks(world), -1);
        assert_int_equal(cheat_bullet_rewind_ticks(world), claims[i][1]);
        match_run(match, SECOND);
    }
    match_destroy(match);
}

TEST(the_queue_that_an_outage_leaves_drains_while_the_player_keeps_running)
{
    Match *match = empty_arena();
    Ear ear = {0};
    Guest *guest =
        seat_guest(match, (GuestDesc){.link = BAD_LINK, .client.listener = ear_listener(&ear)});
    guest->controls.held = DIRECTION_EAST;
    guest->up.conditions.down = true;
    match_run(match, 2 * SECOND);
    guest->up.conditions.down = false;
    match_run(match, 2 * SECOND);
    assert_between(ear.last[EVENT_COMMAND_RUN].span, 0, 700 * MILLISECOND);
    match_run(match, 6 * SECOND);
    assert_between(ear.last[EVENT_COMMAND_RUN].span, 120 * MILLISECOND, 290 * MILLISECOND);
    match_destroy(match);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_key_press_and_a_click_show_in_the_next_frame),
        cmocka_unit_test(a_tap_in_the_middle_of_a_step_is_the_next_step),
        cmocka_unit_test(a_predicted_shot_merges_with_no_double_and_no_jump),
        cmocka_unit_test(the_eighth_click_is_dry_and_the_server_refuses_none_of_the_rest),
        cmocka_unit_test(a_wrong_prediction_fades_in_about_100_ms),
        cmocka_unit_test(walls_and_breaking_crates_cause_almost_no_corrections),
        cmocka_unit_test(a_respawn_snaps_on_every_screen),
        cmocka_unit_test(flooding_or_a_fast_clock_moves_no_faster_than_holding_a_key),
        cmocka_unit_test(flooding_fires_no_faster_than_seven_bullets_allow),
        cmocka_unit_test(a_claimed_lag_rewinds_no_further_than_the_clamp),
        cmocka_unit_test(the_queue_that_an_outage_leaves_drains_while_the_player_keeps_running),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
