/* What each behaviour does, measured on a real server over a link with 80 ms of round trip. */
#include "client/bots/ai/brain.h"
#include "client/bots/ai/geometry.h"
#include "tests/sim/support/cheats.h"
#include "tests/support/match.h"
#include "tests/support/test.h"

enum { SEEDS = 4 };

/* A bot, and what it was seen to do. */
typedef struct TestedBrain {
    Brain *brain;
    Guest *guest;
    int bolts, lobs;
    int clicks;
    Micros last_due, longest_latency;
} TestedBrain;

static Controls steer(void *context, Client *client, Micros now)
{
    TestedBrain *subject = context;
    Controls controls = brain_think(subject->brain, client, now);
    if (controls.clicked != WEAPON_NONE) {
        Point reach = point_sub(controls.aim, client_own_player(client).at);
        assert_between(reach.x, -10, 10);
        assert_between(reach.y, -10, 10);
        assert_true(controls.held < DIRECTION_NONE && !direction_is_diagonal(controls.held));
        if (subject->clicks++ > 0)
            assert_int_equal(controls.due - subject->last_due, SECOND / 2);
        subject->last_due = controls.due;
    }
    return controls;
}

static void on_event(void *context, const Event *event)
{
    TestedBrain *subject = context;
    if (event->type == EVENT_SHOT && (event->id & RENDER_ID_OWN_SHOT)) {
        subject->bolts += event->kind == BOLT_KIND;
        subject->lobs += event->kind == LOB_KIND;
    } else if (event->type == EVENT_COMMAND_RUN) {
        subject->longest_latency = MAX(subject->longest_latency, event->span);
    }
}

static void join(Match *match, TestedBrain *subject, Behavior behavior, uint64_t seed)
{
    *subject = (TestedBrain){.brain = brain_create(behavior, seed)};
    GuestDesc desc = {
        .client = {.listener = {subject, on_event}, .blind = behavior_is_blind(behavior)},
        .link.delay = 40 * MILLISECOND,
        .context = subject,
        .steer = steer,
    };
    subject->guest = match_add(match, desc);
}

static Match *start(ServerDesc desc, TestedBrain *subject, Behavior behavior)
{
    Match *match = match_create(desc);
    join(match, subject, behavior, desc.config.seed);
    assert_true(match_settle(match));
    return match;
}

static void finish(Match *match, TestedBrain *subject)
{
    match_destroy(match);
    brain_destroy(subject->brain);
}

static PlayerId player_of(const TestedBrain *subject)
{
    return guest_seat(subject->guest)->player;
}

static int health_of(const TestedBrain *subject)
{
    return guest_player(subject->guest).state->health;
}

/* No waves, no pickups, and a player who can take 100 hits. */
static ServerDesc steady(Preset preset, EnemyKind only, int32_t population, uint64_t seed)
{
    ServerDesc desc = match_defaults(preset, seed);
    Rules *rules = &desc.config.room.rules;
    rules->first_wave_size = rules->wave_growth = 0;
    rules->crate_drop_percent = rules->enemy_drop_percent = 0;
    rules->player_health = 100;
    rules->population = population;
    for (int kind = 0; kind < ENEMY_KIND_COUNT; kind++)
        rules->kinds[kind].share = kind == (int)only;
    return desc;
}

/* In a minute, with bullets that do no harm, so that only footwork counts. */
static int hits_taken(Behavior behavior, EnemyKind kind, int32_t population)
{
    int hits = 0;
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        ServerDesc desc = steady(PRESET_SURVIVAL, kind, population, seed);
        desc.config.room.rules.bullet_damage = 0;
        desc.config.room.rules.fire_hits = LAYER_PLAYERS;
        TestedBrain subject;
        Match *match = start(desc, &subject, behavior);
        match_run(match, 60 * SECOND);
        hits += desc.config.room.rules.player_health - health_of(&subject);
        finish(match, &subject);
    }
    return hits;
}

static void assert_evades(EnemyKind kind, int32_t population)
{
    int idle = hits_taken(BEHAVIOR_IDLE, kind, population);
    int playing = hits_taken(BEHAVIOR_PLAY, kind, population);
    print_message("hits from %d %ss: %d idle, %d playing\n", population,
                  entity_kind_name(ENTITY_ENEMY + (int)kind), idle, playing);
    assert_between(idle, 20, INT32_MAX);
    assert_between(playing, 0, idle / 4.0);
}

TEST(play_dodges_patrollers)
{
    assert_evades(ENEMY_PATROLLER, 24);
}

TEST(play_kites_chasers_among_walls)
{
    assert_evades(ENEMY_CHASER, 6);
}

TEST(play_dodges_falling_fire)
{
    assert_evades(ENEMY_DODGER, 6);
}

/* A patroller moves almost twice its width while a bolt flies, so unled shots would mostly miss. */
TEST(play_hits_moving_patrollers_often_but_not_always)
{
    ServerDesc desc = steady(PRESET_CLASSIC, ENEMY_PATROLLER, 8, 1);
    desc.config.room.rules.patroller_wait_ticks = TICK_HZ / 10;
    TestedBrain subject;
    Match *match = start(desc, &subject, BEHAVIOR_PLAY);
    match_run(match, 120 * SECOND);
    const World *world = match_room(match)->world;
    double hit_rate = (double)world_stats(world).shots_hit / (double)world_stats(world).shots_fired;
    print_message("%.0f%% of %d shots hit\n", 100 * hit_rate, subject.bolts);
    assert_between(subject.bolts, 300, INT32_MAX);
    assert_between(hit_rate, 0.4, 0.85);
    finish(match, &subject);
}

TEST(play_lobs_only_where_there_is_cover)
{
    TestedBrain subject;
    Match *match = start(steady(PRESET_CLASSIC, ENEMY_CHASER, 4, 1), &subject, BEHAVIOR_PLAY);
    match_run(match, 60 * SECOND);
    assert_between(subject.lobs, 0, 0.02 * subject.bolts);
    finish(match, &subject);

    match = start(steady(PRESET_SURVIVAL, ENEMY_CHASER, 4, 1), &subject, BEHAVIOR_PLAY);
    match_run(match, 60 * SECOND);
    assert_between(subject.lobs, 0.2 * subject.bolts, 5 * subject.bolts);
    finish(match, &subject);
}

TEST(play_collects_health_when_hurt)
{
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        TestedBrain subject;
        Match *match =
            start(steady(PRESET_SURVIVAL, ENEMY_CHASER, 0, seed), &subject, BEHAVIOR_PLAY);
        World *world = match_room(match)->world;
        match_run(match, 2 * SECOND);
        cheat_hurt(world, player_of(&subject), 1);
        assert_int_equal(health_of(&subject), world_rules(world)->player_health - 1);

        Tile own = guest_player(subject.guest).tile;
        Tile spot = {own.x > 0 ? own.x - 9 : own.x + 9, own.y > 0 ? own.y - 5 : own.y + 5};
        while (map_cell(world_map(world), spot) != CELL_FLOOR)
            spot.x++;
        cheat_drop_pickup(world, spot);
        match_run(match, 4 * SECOND);
        assert_int_equal(health_of(&subject), world_rules(world)->player_health);
        finish(match, &subject);
    }
}

TEST(play_hunts_down_an_enemy_that_is_off_the_screen)
{
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        ServerDesc desc = steady(PRESET_SURVIVAL, ENEMY_PATROLLER, 0, seed);
        desc.config.room.rules.patroller_bounds = FIXED_ONE;
        TestedBrain subject;
        Match *match = start(desc, &subject, BEHAVIOR_PLAY);
        World *world = match_room(match)->world;
        cheat_spawn_enemy(world, ENEMY_PATROLLER, world_map(world)->min);
        match_run(match, 45 * SECOND);
        assert_int_equal(guest_player(subject.guest).kills, 1);
        finish(match, &subject);
    }
}

TEST(play_stays_near_a_team_mate_in_a_large_arena)
{
    ServerDesc desc = steady(PRESET_SURVIVAL, ENEMY_PATROLLER, 0, 1);
    desc.config.room.rules.arena_width = desc.config.room.rules.arena_height = 200;
    TestedBrain subject;
    Match *match = start(desc, &subject, BEHAVIOR_PLAY);
    Guest *mate = match_add(match, (GuestDesc){0});
    assert_true(match_settle(match));
    double total = 0;
    enum { SECONDS = 120 };
    for (int second = 0; second < SECONDS; second++) {
        match_run(match, SECOND);
        total += point_distance(client_own_player(subject.guest->client).at,
                                client_own_player(mate->client).at);
    }
    print_message("%.1f units from its team-mate on average\n", total / SECONDS);
    assert_between(total / SECONDS, 0, 20);
    finish(match, &subject);
}

TEST(idle_sends_no_command)
{
    TestedBrain subject;
    Match *match = start(match_defaults(PRESET_BENCH, 1), &subject, BEHAVIOR_IDLE);
    match_run(match, 5 * SECOND);
    assert_int_equal(guest_player(subject.guest).commands_run, 0);
    finish(match, &subject);
}

TEST(bench_fires_two_bolts_a_second_and_keeps_walking)
{
    TestedBrain subject;
    Match *match = start(match_defaults(PRESET_BENCH, 1), &subject, BEHAVIOR_BENCH);
    match_run(match, 60 * SECOND);
    assert_near(world_stats(match_room(match)->world).shots_fired, 120, 1);
    assert_int_equal(subject.lobs, 0);
    /* Ten steps a second, but for the time that it pushes against the arena's edge. */
    assert_between(client_stats(subject.guest->client).steps, 450, 600);
    finish(match, &subject);
}

TEST(bench_counts_its_own_stall_as_latency)
{
    TestedBrain subject;
    Match *match = start(match_defaults(PRESET_BENCH, 1), &subject, BEHAVIOR_BENCH);
    match_run(match, 3 * SECOND);
    assert_between(subject.longest_latency, 80 * MILLISECOND, 200 * MILLISECOND);
    subject.guest->frozen = true;
    match_run(match, 1500 * MILLISECOND);
    subject.guest->frozen = false;
    match_run(match, 3 * SECOND);
    assert_between(subject.longest_latency, SECOND, 2 * SECOND);
    finish(match, &subject);
}

TEST(bench_bots_with_consecutive_seeds_act_evenly_spread_in_time)
{
    enum { BOTS = 30, BINS = 5 };
    TestedBrain subjects[BOTS];
    Match *match = match_create(match_defaults(PRESET_BENCH, 1));
    for (uint64_t i = 0; i < BOTS; i++)
        join(match, &subjects[i], BEHAVIOR_BENCH, 1000 + i);
    assert_true(match_settle(match));
    match_run(match, 2 * SECOND);
    match_destroy(match);
    int bins[BINS] = {0};
    for (int i = 0; i < BOTS; i++) {
        bins[subjects[i].last_due % (SECOND / 2) * BINS / (SECOND / 2)]++;
        brain_destroy(subjects[i].brain);
    }
    for (int bin = 0; bin < BINS; bin++)
        assert_near(bins[bin], 6, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(play_dodges_patrollers),
        cmocka_unit_test(play_kites_chasers_among_walls),
        cmocka_unit_test(play_dodges_falling_fire),
        cmocka_unit_test(play_hits_moving_patrollers_often_but_not_always),
        cmocka_unit_test(play_lobs_only_where_there_is_cover),
        cmocka_unit_test(play_collects_health_when_hurt),
        cmocka_unit_test(play_hunts_down_an_enemy_that_is_off_the_screen),
        cmocka_unit_test(play_stays_near_a_team_mate_in_a_large_arena),
        cmocka_unit_test(idle_sends_no_command),
        cmocka_unit_test(bench_fires_two_bolts_a_second_and_keeps_walking),
        cmocka_unit_test(bench_counts_its_own_stall_as_latency),
        cmocka_unit_test(bench_bots_with_consecutive_seeds_act_evenly_spread_in_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
