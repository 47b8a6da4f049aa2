/* Bolts and lobs: how they fly, how many a player has, and what a hit does. */
#include "server/sim/modes/vacancies.h"
#include "tests/sim/support/stage.h"
#include "tests/support/test.h"

#include <math.h>

/* Fires on the next tick. The state outlives the bullet by a few ticks. */
static const EntityState *fire(World *world, Player *player, Weapon weapon, Vec2 target)
{
    uint64_t before = world->shots_fired;
    stage_shoot(world, player, weapon, target);
    for (int i = 0; i < 20 && world->shots_fired == before; i++)
        world_tick(world);
    assert_int_equal(world->shots_fired, before + 1);
    const Projectile *newest = NULL;
    POOL_EACH (const Projectile, bullet, &world->bullets)
        newest = bullet;
    return &newest->entity->state;
}

static int ticks_until_none_fly(World *world)
{
    int ticks = 0;
    for (; world->bullets.live > 0 && ticks < 1000; ticks++)
        world_tick(world);
    return ticks;
}

TEST(a_shot_reaches_its_point_in_30_ticks_near_or_far)
{
    const Vec2 targets[] = {stage_point(2, 1), stage_point(2.5, 1), stage_point(-15, -9.25)};
    for (Weapon weapon = WEAPON_BOLT; weapon <= WEAPON_LOB; weapon++) {
        for (size_t i = 0; i < COUNT_OF(targets); i++) {
            World *world = stage_world(stage_rules(), 1);
            const EntityState *shot =
                fire(world, stage_player(world, (Tile){2, 1}), weapon, targets[i]);
            assert_true(vec2_equal(motion_at(&shot->motion, world->tick), stage_point(2, 1)));
            assert_int_equal(ticks_until_none_fly(world), 30);
            assert_true(vec2_equal(motion_at(&shot->motion, world->tick), targets[i]));
            assert_int_equal(shot->end, END_NONE);
            assert_int_equal(world->bullets.returned, 1);
            world_destroy(world);
        }
    }
}

TEST(flight_time_is_one_over_the_velocity)
{
    const double velocities[] = {0.25, 1, 5, 20};
    for (size_t i = 0; i < COUNT_OF(velocities); i++) {
        Rules rules = stage_rules();
        rules.weapon_velocity = (Fixed)(velocities[i] * FIXED_ONE);
        World *world = stage_world(rules, 1);
        fire(world, stage_player(world, (Tile){0, 0}), WEAPON_BOLT, stage_point(9, 0));
        assert_near(ticks_until_none_fly(world), 60 / velocities[i], 0);
        world_destroy(world);
    }
}

TEST(a_bolt_flies_straight_and_a_lob_adds_a_sine_one_unit_high)
{
    for (Weapon weapon = WEAPON_BOLT; weapon <= WEAPON_LOB; weapon++) {
        World *world = stage_world(stage_rules(), 1);
        const EntityState *shot =
            fire(world, stage_player(world, (Tile){0, 0}), weapon, stage_point(12, 6));
        for (int tick = 1; tick <= 30; tick++) {
            world_tick(world);
            double progress = tick / 30.0, height = weapon == WEAPON_LOB ? sin(M_PI * progress) : 0;
            Vec2 at = motion_at(&shot->motion, world->tick);
            assert_near(fixed_to_units(at.x), 12 * progress, 0.001);
            assert_near(fixed_to_units(at.y), 6 * progress - height, tick == 15 ? 0 : 0.004);
        }
        world_destroy(world);
    }
}

TEST(a_lob_hits_where_it_is_drawn_and_not_on_its_line)
{
    World *world = stage_world(stage_rules(), 1);
    Player *player = stage_player(world, (Tile){0, 0});
    Enemy *on_line = stage_target(world, ENEMY_PATROLLER, (Tile){5, 0});
    fire(world, player, WEAPON_LOB, stage_point(10, 0));
    stage_run(world, 30);
    assert_int_equal(stage_health(&on_line->actor), 3);

    Enemy *on_arc = stage_target(world, ENEMY_PATROLLER, (Tile){5, -1});
    fire(world, player, WEAPON_LOB, stage_point(10, 0));
    stage_run(world, 30);
    assert_int_equal(stage_health(&on_arc->actor), 2);
    world_destroy(world);
}

TEST(a_target_out_of_range_is_brought_nearer_along_its_line)
{
    World *world = stage_world(stage_rules(), 1);
    const EntityState *shot =
        fire(world, stage_player(world, (Tile){0, 0}), WEAPON_LOB, stage_point(-300, 400));
    assert_int_equal(ticks_until_none_fly(world), 30);
    assert_near(fixed_to_units(shot->motion.to.x), -24 * 0.6, 0.01);
    assert_near(fixed_to_units(shot->motion.to.y), 24 * 0.8, 0.01);
    world_destroy(world);
}

TEST(the_default_range_reaches_the_corner_of_the_screen)
{
    Rules rules = stage_rules();
    rules.weapon_range = rules_default().weapon_range;
    World *world = stage_world(rules, 1);
    Vec2 corner = stage_point(1280 / 2.0 / 32, 720 / 2.0 / 32);
    const EntityState *shot = fire(world, stage_player(world, (Tile){0, 0}), WEAPON_LOB, corner);
    assert_true(vec2_equal(shot->motion.to, corner));
    world_destroy(world);
}

TEST(a_shot_in_mid_step_leaves_from_that_point_of_the_step)
{
    World *world = stage_world(stage_rules(), 1);
    Player *player = stage_player(world, (Tile){0, 0});
    stage_step(world, player, DIRECTION_EAST);
    player_command(world, player,
                   (Command){.type = COMMAND_SHOT,
                             .weapon = WEAPON_BOLT,
                             .target = stage_point(0, 9),
                             .into_step = 3});
    stage_run(world, 4);
    const Projectile *bullet = pool_first(&world->bullets);
    assert_non_null(bullet);
    assert_true(vec2_equal(bullet->entity->state.motion.from, stage_point(0.5, 0)));
    world_destroy(world);
}

static void fire_volley(World *world, Player *player, int shots)
{
    for (int i = 0; i < shots; i++)
        stage_shoot(world, player, i % 2 ? WEAPON_LOB : WEAPON_BOLT, stage_point(0, 15));
}

TEST(the_eighth_shot_is_refused_while_another_player_still_fires)
{
    World *world = stage_world(stage_rules(), 1);
    Player *player = stage_player(world, (Tile){0, 0}), *mate = stage_player(world, (Tile){3, 0});
    fire_volley(world, player, 8);
    stage_run(world, 24);
    assert_int_equal(world->bullets.live, 7);
    fire(world, mate, WEAPON_BOLT, stage_point(3, 9));

    /* A dry click is spent: it does not go off when a bullet comes back. */
    ticks_until_none_fly(world);
    assert_int_equal(world->shots_fired, 8);
    fire(world, player, WEAPON_BOLT, stage_point(3, 9));
    world_destroy(world);
}

TEST(a_leavers_bullets_are_owed_by_the_next_player_and_use_up_no_one_elses)
{
    Rules rules = stage_rules();
    rules.weapon_velocity = FIXED_ONE / 4;
    World *world = stage_world(rules, 1);
    for (int i = 0; i < STAGE_PLAYERS; i++)
        fire_volley(world, stage_player(world, (Tile){i, 0}), 7);
    stage_run(world, 21);
    assert_int_equal(world->bullets.live, 7 * STAGE_PLAYERS);

    stage_leave(world, pool_first(&world->players));
    Player *newcomer = stage_player(world, (Tile){0, 0});
    fire_volley(world, newcomer, 7);
    stage_run(world, 21);
    assert_int_equal(newcomer->bullets_flying, 0);

    /* A wave forgives the debt. */
    stage_leave(world, newcomer);
    vacancies_clear(world);
    newcomer = stage_player(world, (Tile){0, 0});
    fire_volley(world, newcomer, 7);
    stage_run(world, 21);
    assert_int_equal(newcomer->bullets_flying, 7);
    assert_int_equal(world->bullets.live, 7 * STAGE_PLAYERS);
    world_destroy(world);
}

TEST(shots_sent_together_leave_3_ticks_apart)
{
    World *world = stage_world(stage_rules(), 1);
    fire_volley(world, stage_player(world, (Tile){0, 0}), 7);
    for (int tick = 0; tick < 21; tick++) {
        world_tick(world);
        assert_int_equal(world->shots_fired, tick / 3 + 1);
    }
    world_destroy(world);
}

TEST(each_hit_takes_one_of_three_hit_points_and_the_third_kills_and_scores)
{
    for (EnemyKind kind = ENEMY_PATROLLER; kind <= ENEMY_DODGER; kind++) {
        World *world = stage_world(stage_rules(), 1);
        Player *player = stage_player(world, (Tile){0, 0});
        const EntityState *enemy = stage_state(&stage_target(world, kind, (Tile){5, 0})->actor);
        for (int hits = 1; hits <= 3; hits++) {
            assert_int_equal(world->enemies.live, 1);
            const EntityState *shot = fire(world, player, WEAPON_BOLT, stage_point(10, 0));
            assert_between(ticks_until_none_fly(world), 13, 14);
            assert_int_equal(shot->end, END_HIT);
            assert_int_equal(enemy->health, 3 - hits);
            assert_int_equal(enemy->hurts, hits);
        }
        assert_int_equal(enemy->end, END_KILLED);
        assert_int_equal(enemy->player, player_number(player));
        assert_int_equal(world->enemies.live, 0);
        assert_int_equal(player->kills, 1);
        assert_int_equal(player->score, world->rules.kinds[kind].score);
        world_destroy(world);
    }
}

TEST(only_the_first_enemy_on_the_path_is_hit)
{
    Rules rules = stage_rules();
    rules.weapon_velocity = 20 * FIXED_ONE;
    World *world = stage_world(rules, 1);
    Enemy *far = stage_target(world, ENEMY_PATROLLER, (Tile){-4, 0});
    Enemy *near = stage_target(world, ENEMY_PATROLLER, (Tile){-2, 0});
    fire(world, stage_player(world, (Tile){0, 0}), WEAPON_BOLT, stage_point(-18, 0));
    stage_run(world, 5);
    assert_int_equal(stage_health(&near->actor), 2);
    assert_int_equal(stage_health(&far->actor), 3);
    world_destroy(world);
}

/* Whether a bolt of radius 1 that stops at a point touches a box of side 2 at (5, 5). */
static bool touches_box(double x, double y)
{
    Rules rules = stage_rules();
    rules.bullet_radius = FIXED_ONE;
    rules.enemy_size = 2 * FIXED_ONE;
    World *world = stage_world(rules, 1);
    stage_target(world, ENEMY_PATROLLER, (Tile){5, 5});
    fire(world, stage_player(world, (Tile){0, 0}), WEAPON_BOLT, stage_point(x, y));
    stage_run(world, 30);
    bool touched = world->shots_hit > 0;
    world_destroy(world);
    return touched;
}

TEST(a_bullet_is_a_circle_and_an_enemy_a_box)
{
    assert_true(touches_box(3.05, 5));
    assert_false(touches_box(2.95, 5));
    /* Two circles would miss the first of these, and two boxes would hit the second. */
    assert_true(touches_box(3.35, 3.35));
    assert_false(touches_box(3.25, 3.25));
}

/* An enemy ran through (6, 0) a while ago. Gives whether a quick shot at that point hits it. */
static bool hits_where_it_was(int ticks_ago, int claimed_lag_ticks)
{
    Rules rules = stage_rules();
    rules.weapon_velocity = 20 * FIXED_ONE;
    World *world = stage_world(rules, 1);
    Player *player = stage_player(world, (Tile){0, 0});
    Enemy *enemy = stage_target(world, ENEMY_PATROLLER, (Tile){6, -10});
    Motion run = motion_line(stage_point(6, -10), stage_point(6, 20), world->tick, 120);
    actor_follow(world, &enemy->actor, &run);
    /* It passes on tick 40, and the shot takes a tick to leave and three to fly. */
    stage_run(world, 40 - 4 + ticks_ago);
    player_command(world, player,
                   (Command){.type = COMMAND_SHOT,
                             .weapon = WEAPON_BOLT,
                             .target = stage_point(6, 0),
                             .seen_tick = (uint16_t)tick_add(world->tick, 1 - claimed_lag_ticks)});
    stage_run(world, 4);
    bool hit = world->shots_hit > 0;
    world_destroy(world);
    return hit;
}

TEST(a_shot_finds_its_target_where_the_shooter_saw_it_up_to_the_longest_rewind)
{
    assert_true(hits_where_it_was(0, 0));
    assert_false(hits_where_it_was(12, 0));
    assert_true(hits_where_it_was(12, 12));
    assert_false(hits_where_it_was(25, 25));
    assert_true(hits_where_it_was(15, 25));
}

TEST(a_lagging_shot_stops_at_an_enemy_that_its_shooter_still_saw_alive)
{
    World *world = stage_world(stage_rules(), 1);
    Player *player = stage_player(world, (Tile){0, 0});
    Enemy *killed = stage_target(world, ENEMY_PATROLLER, (Tile){2, 0});
    Enemy *behind = stage_target(world, ENEMY_PATROLLER, (Tile){6, 0});
    stage_run(world, 20);
    enemy_hurt(world, killed, (Damage){.amount = 3});
    player_command(world, player,
                   (Command){.type = COMMAND_SHOT,
                             .weapon = WEAPON_BOLT,
                             .target = stage_point(10, 0),
                             .seen_tick = (uint16_t)(world->tick - 10)});
    stage_run(world, 31);
    assert_int_equal(stage_health(&behind->actor), 3);
    assert_int_equal(player->score, 0);

    fire(world, player, WEAPON_BOLT, stage_point(10, 0));
    stage_run(world, 30);
    assert_int_equal(stage_health(&behind->actor), 2);
    world_destroy(world);
}

TEST(a_new_enemy_cannot_be_hit_for_its_first_five_snapshots)
{
    World *world = stage_world(stage_rules(), 1);
    Enemy *enemy = stage_target(world, ENEMY_CHASER, (Tile){1, 0});
    enemy->actor.born = world->tick;
    stage_shoot(world, stage_player(world, (Tile){0, 0}), WEAPON_BOLT, stage_point(1.4375, 0));
    stage_run(world, 10);
    assert_int_equal(stage_health(&enemy->actor), 3);
    world_tick(world);
    assert_int_equal(stage_health(&enemy->actor), 2);
    world_destroy(world);
}

/* The smallest bullet crosses a tile or a tiny enemy half way, in any direction. */
static void check_no_tunnel(Rng *rng, Fixed velocity, bool wall)
{
    Rules rules = stage_rules();
    rules.arena_width = rules.arena_height = 70;
    rules.weapon_velocity = velocity;
    rules.weapon_range = 64 * FIXED_ONE;
    rules.bullet_radius = FIXED_ONE / 32;
    rules.enemy_size = FIXED_ONE / 8;
    World *world = stage_world(rules, 1);
    Tile middle = {rng_between(rng, -22, 22), rng_between(rng, 1, 22)};
    middle.y *= rng_percent(rng, 50) ? 1 : -1;
    if (wall)
        map_set(&world->map, middle, CELL_WALL);
    else
        stage_target(world, ENEMY_PATROLLER, middle);
    const EntityState *shot = fire(world, stage_player(world, (Tile){0, 0}), WEAPON_BOLT,
                                   tile_centre((Tile){2 * middle.x, 2 * middle.y}));
    int ticks = ticks_until_none_fly(world);
    assert_int_equal(shot->end, wall ? END_BLOCKED : END_HIT);
    assert_between(ticks, 1, shot->motion.ticks / 2.0 + 1);
    world_destroy(world);
}

TEST(no_bullet_tunnels_at_any_velocity)
{
    Rng rng = {1};
    for (Fixed velocity = FIXED_ONE / 4; velocity <= 20 * FIXED_ONE; velocity += FIXED_ONE / 4)
        for (int i = 0; i < 10; i++)
            check_no_tunnel(&rng, velocity, i % 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shot_reaches_its_point_in_30_ticks_near_or_far),
        cmocka_unit_test(flight_time_is_one_over_the_velocity),
        cmocka_unit_test(a_bolt_flies_straight_and_a_lob_adds_a_sine_one_unit_high),
        cmocka_unit_test(a_lob_hits_where_it_is_drawn_and_not_on_its_line),
        cmocka_unit_test(a_target_out_of_range_is_brought_nearer_along_its_line),
        cmocka_unit_test(the_default_range_reaches_the_corner_of_the_screen),
        cmocka_unit_test(a_shot_in_mid_step_leaves_from_that_point_of_the_step),
        cmocka_unit_test(the_eighth_shot_is_refused_while_another_player_still_fires),
        cmocka_unit_test(a_leavers_bullets_are_owed_by_the_next_player_and_use_up_no_one_elses),
        cmocka_unit_test(shots_sent_together_leave_3_ticks_apart),
        cmocka_unit_test(each_hit_takes_one_of_three_hit_points_and_the_third_kills_and_scores),
        cmocka_unit_test(only_the_first_enemy_on_the_path_is_hit),
        cmocka_unit_test(a_bullet_is_a_circle_and_an_enemy_a_box),
        cmocka_unit_test(a_shot_finds_its_target_where_the_shooter_saw_it_up_to_the_longest_rewind),
        cmocka_unit_test(no_bullet_tunnels_at_any_velocity),
        cmocka_unit_test(a_lagging_shot_stops_at_an_enemy_that_its_shooter_still_saw_alive),
        cmocka_unit_test(a_new_enemy_cannot_be_hit_for_its_first_five_snapshots),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
