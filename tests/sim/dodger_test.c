/* The dodger: its lane, how it flees, and how much good that does it. */
#include "tests/sim/support/stage.h"
#include "tests/support/test.h"

#include <math.h>

/* Runs a few ticks. Gives the velocity over them, in units per second to the right. */
static double velocity(World *world, const Enemy *dodger, int ticks)
{
    double before = stage_x(world, &dodger->actor);
    stage_run(world, ticks);
    return (stage_x(world, &dodger->actor) - before) * 60 / ticks;
}

/* A fire that hangs in one place for a while. */
static void hang_fire(World *world, double x, double y, int ticks)
{
    fire_drop(world, (Tile){0, 0});
    Projectile *newest = NULL;
    POOL_EACH (Projectile, fire, &world->fires)
        newest = fire;
    newest->entity->state.motion =
        motion_line(stage_point(x, y), stage_point(x, y), world->tick, ticks);
}

/* A dodger in the lane from -8 to 8, which has run to about 0.7. */
static Enemy *running_dodger(World *world)
{
    Enemy *dodger = stage_spawn(world, ENEMY_DODGER, (Tile){0, 0});
    stage_run(world, 6);
    return dodger;
}

TEST(it_starts_to_the_right_wherever_it_spawns)
{
    for (int x = -20; x <= 20; x++) {
        World *world = stage_world(stage_rules(), 1);
        assert_between(velocity(world, stage_spawn(world, ENEMY_DODGER, (Tile){x, 3}), 2), 5.5, 7);
        world_destroy(world);
    }
}

TEST(it_runs_8_units_each_way_at_7_a_second_and_turns_at_the_ends)
{
    World *world = stage_world(stage_rules(), 1);
    Enemy *dodger = stage_spawn(world, ENEMY_DODGER, (Tile){2, 5});
    for (int leg = 0; leg < 6; leg++) {
        int way = leg % 2 ? -1 : 1, ticks = (int)ceil((leg ? 16 : 8) / 7.0 * 60);
        for (int tick = 0; tick < ticks; tick++) {
            assert_near(velocity(world, dodger, 1), 7 * way, 0.1);
            assert_near(stage_y(world, &dodger->actor), 5, 0);
        }
        assert_near(stage_x(world, &dodger->actor), 2 + 8 * way, 0);
    }
    world_destroy(world);
}

/* A client turns the sprite by the motion in the record. */
TEST(its_record_always_points_the_way_it_runs)
{
    World *world = stage_world(stage_rules(), 1);
    Enemy *dodger = running_dodger(world);
    int turns = 0;
    double last_way = 1;
    for (int tick = 0; tick < 900; tick++) {
        if (tick % 100 == 0)
            hang_fire(world, tick % 7 - 3, -3, 30);
        Motion record = stage_state(&dodger->actor)->motion;
        double way = velocity(world, dodger, 1);
        if (fabs(way) > 1) {
            assert_int_equal(way > 0, record.to.x > record.from.x);
            turns += way * last_way < 0;
            last_way = way;
        }
    }
    assert_true(turns >= 6);
    world_destroy(world);
}

/* Its velocity on the tick after it meets a threat at this offset. */
static double reaction_to(double x, double y)
{
    World *world = stage_world(stage_rules(), 1);
    Enemy *dodger = running_dodger(world);
    hang_fire(world, fixed_to_units(actor_at(&dodger->actor, world->tick + 1).x) + x, y, 60);
    world_tick(world);
    double reaction = velocity(world, dodger, 4);
    assert_near(stage_y(world, &dodger->actor), 0, 0);
    world_destroy(world);
    return reaction;
}

TEST(it_flees_a_threat_within_5_units_along_x_at_up_to_twice_its_speed)
{
    assert_between(reaction_to(4.95, 0), -14, -13.5);
    assert_between(reaction_to(-4.95, 0), 13.5, 14);
    assert_between(reaction_to(3, -3.95), -14, -13.5);
    assert_between(reaction_to(-3, 3.95), 13.5, 14);
}

TEST(it_ignores_a_threat_beyond_5_units)
{
    assert_near(reaction_to(-5.05, 0), 7, 0.1);
    assert_near(reaction_to(-3, -4.05), 7, 0.1);
    assert_near(reaction_to(0, -5.05), 7, 0.1);
}

TEST(it_flees_the_nearest_of_several)
{
    for (int side = -1; side <= 1; side += 2) {
        World *world = stage_world(stage_rules(), 1);
        Enemy *dodger = running_dodger(world);
        double x = stage_x(world, &dodger->actor);
        hang_fire(world, x - side, -4, 60);
        hang_fire(world, x + 2.5 * side, -1, 60);
        hang_fire(world, x - 4 * side, 0, 60);
        world_tick(world);
        assert_near(velocity(world, dodger, 4), -14 * side, 0.5);
        world_destroy(world);
    }
}

TEST(it_flees_a_bullet_too)
{
    World *world = stage_world(stage_rules(), 1);
    Enemy *dodger = running_dodger(world);
    stage_shoot(world, stage_player(world, (Tile){4, 2}), WEAPON_BOLT, stage_point(4, 1));
    world_tick(world);
    assert_near(velocity(world, dodger, 4), -14, 0.5);
    world_destroy(world);
}

TEST(it_returns_to_its_normal_speed_afterwards)
{
    World *world = stage_world(stage_rules(), 1);
    Enemy *dodger = running_dodger(world);
    hang_fire(world, 3, -1, 3);
    world_tick(world);
    assert_near(velocity(world, dodger, 3), -14, 0.5);
    stage_run(world, 6);
    assert_near(velocity(world, dodger, 20), -7, 0.15);
    world_destroy(world);
}

TEST(it_never_freezes_under_a_threat_straight_above_even_at_the_lanes_ends)
{
    for (int delay = 6; delay < 280; delay++) {
        World *world = stage_world(stage_rules(), 1);
        Enemy *dodger = stage_spawn(world, ENEMY_DODGER, (Tile){0, 0});
        stage_run(world, delay);
        double x = fixed_to_units(actor_at(&dodger->actor, world->tick + 1).x);
        hang_fire(world, x, -3, 60);
        stage_run(world, 20);
        assert_between(fabs(stage_x(world, &dodger->actor) - x), 7 / 16.0 + 3 / 8.0, 5);
        world_destroy(world);
    }
}

enum { SEEDS = 20, FIRES_EACH = 150 };

/* Fire falls at a steady rate through random tiles of the lane. */
static int hits_under_fire(Fixed entity, int gap_ticks, uint64_t seed)
{
    Rules rules = stage_rules();
    rules.dodger_sight = entity;
    rules.fire_damage = 0;
    World *world = stage_world(rules, seed);
    Enemy *dodger = stage_spawn(world, ENEMY_DODGER, (Tile){0, 0});
    Rng rng = {seed};
    int hits = 0;
    for (int tick = 0; world->fires.returned < FIRES_EACH; tick++) {
        if (tick % gap_ticks == 0 && world->fires.taken < FIRES_EACH)
            fire_drop(world, (Tile){rng_between(&rng, -8, 8), 2});
        int before = stage_state(&dodger->actor)->hurts;
        world_tick(world);
        hits +=
            (stage_state(&dodger->actor)->hurts - before + ENTITY_HURTS_WRAP) % ENTITY_HURTS_WRAP;
        assert_between(stage_x(world, &dodger->actor), -8, 8);
        assert_near(stage_y(world, &dodger->actor), 0, 0);
    }
    world_destroy(world);
    return hits;
}

static double hit_percent(Fixed entity, int fires_per_second)
{
    int hits = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++)
        hits += hits_under_fire(entity, 60 / fires_per_second, seed);
    return 100.0 * hits / (SEEDS * FIRES_EACH);
}

TEST(under_fire_it_is_hit_at_most_a_third_as_often_as_a_blind_one_but_still_is_hit)
{
    const int rates[] = {2, 4, 6, 10};
    double dodging = 0;
    for (size_t i = 0; i < COUNT_OF(rates); i++) {
        double blind = hit_percent(0, rates[i]);
        dodging = hit_percent(stage_rules().dodger_sight, rates[i]);
        print_message(
            "%2d fires a second: %.1f%% hit a dodger, and %.1f%% one that ignores them.\n",
            rates[i], dodging, blind);
        assert_between(dodging, 0, blind / 3);
    }
    assert_true(dodging > 0);
}

/* Of 100 single bolts from 6 units below the lane, each aimed at where the dodger is heading. */
static int hits_by_aimed_bolts(Fixed entity)
{
    Rules rules = stage_rules();
    rules.dodger_sight = entity;
    rules.bullet_damage = rules.dodger_range = 0;
    World *world = stage_world(rules, 1);
    Player *player = stage_player(world, (Tile){0, 6});
    Enemy *dodger = stage_spawn(world, ENEMY_DODGER, (Tile){0, 0});
    for (int i = 0; i < 100; i++) {
        stage_shoot(world, player, WEAPON_BOLT, actor_at(&dodger->actor, world->tick + 30));
        stage_run(world, 60 + i);
    }
    int hits = (int)world->shots_hit;
    world_destroy(world);
    return hits;
}

TEST(a_player_who_leads_it_hits_now_and_then)
{
    int dodging = hits_by_aimed_bolts(stage_rules().dodger_sight), blind = hits_by_aimed_bolts(0);
    print_message("Aimed bolts: %d%% hit a dodger, and %d%% one that ignores them.\n", dodging,
                  blind);
    assert_between(dodging, 1, blind - 1);
}

TEST(it_calls_down_fire_on_a_nearby_player_and_not_on_a_far_one)
{
    for (int y = 8; y <= 14; y += 6) {
        World *world = stage_world(stage_rules(), 1);
        stage_spawn(world, ENEMY_DODGER, (Tile){0, 0});
        stage_player(world, (Tile){0, y});
        stage_run(world, 3 * world->rules.dodger_attack_ticks);
        assert_int_equal(world->fires.taken, y == 8 ? 3 : 0);
        POOL_EACH (const Projectile, fire, &world->fires)
            assert_true(vec2_equal(fire->entity->state.motion.to, stage_point(0, y)));
        world_destroy(world);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_starts_to_the_right_wherever_it_spawns),
        cmocka_unit_test(it_runs_8_units_each_way_at_7_a_second_and_turns_at_the_ends),
        cmocka_unit_test(its_record_always_points_the_way_it_runs),
        cmocka_unit_test(it_flees_a_threat_within_5_units_along_x_at_up_to_twice_its_speed),
        cmocka_unit_test(it_ignores_a_threat_beyond_5_units),
        cmocka_unit_test(it_flees_the_nearest_of_several),
        cmocka_unit_test(it_flees_a_bullet_too),
        cmocka_unit_test(it_returns_to_its_normal_speed_afterwards),
        cmocka_unit_test(it_never_freezes_under_a_threat_straight_above_even_at_the_lanes_ends),
        cmocka_unit_test(
            under_fire_it_is_hit_at_most_a_third_as_often_as_a_blind_one_but_still_is_hit),
        cmocka_unit_test(a_player_who_leads_it_hits_now_and_then),
        cmocka_unit_test(it_calls_down_fire_on_a_nearby_player_and_not_on_a_far_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
