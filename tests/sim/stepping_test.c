/* How players step, what stops them, and what they do about it. */
#include "tests/sim/support/stage.h"
#include "tests/support/test.h"

static void assert_stands_on(const World *world, const Player *player, int x, int y)
{
    assert_near(stage_x(world, &player->actor), x, 0);
    assert_near(stage_y(world, &player->actor), y, 0);
    assert_true(tile_equal(player->stepper.tile, (Tile){x, y}));
}

TEST(a_step_takes_6_ticks_at_constant_speed_and_then_stops)
{
    World *world = stage_world(stage_rules(), 1);
    Player *player = stage_player(world, (Tile){0, 0});
    stage_step(world, player, DIRECTION_EAST);
    for (int tick = 0; tick <= 20; tick++) {
        world_tick(world);
        assert_near(stage_x(world, &player->actor), MIN(tick / 6.0, 1), 0.001);
    }
    world_destroy(world);
}

TEST(steps_sent_together_still_cover_only_10_tiles_a_second)
{
    World *world = stage_world(stage_rules(), 1);
    Player *player = stage_player(world, (Tile){0, 15});
    for (int i = 0; i < 30; i++)
        stage_step(world, player, DIRECTION_NORTH);
    for (int tick = 0; tick <= 180; tick++) {
        world_tick(world);
        assert_near(stage_y(world, &player->actor), 15 - tick / 6.0, 0.001);
    }
    world_destroy(world);
}

TEST(each_direction_leads_to_its_neighbour_and_a_diagonal_takes_longer)
{
    for (int i = 0; i < 9; i++) {
        int x = i % 3 - 1, y = i / 3 - 1;
        if (!x && !y)
            continue;
        World *world = stage_world(stage_rules(), 1);
        Player *player = stage_player(world, (Tile){0, 0});
        stage_step(world, player, direction_of(x, y));
        stage_run(world, x && y ? 8 : 6); /* 6 x 1.414 is nearest to 8 */
        assert_false(vec2_equal(actor_at(&player->actor, world->tick), stage_point(x, y)));
        world_tick(world);
        assert_stands_on(world, player, x, y);
        world_destroy(world);
    }
}

TEST(a_wall_and_the_arenas_edge_stop_a_player)
{
    World *world = stage_world(stage_rules(), 1);
    Player *player = stage_player(world, (Tile){20, 0});
    map_set(&world->map, (Tile){19, 0}, CELL_WALL);
    stage_step(world, player, DIRECTION_EAST);
    stage_step(world, player, DIRECTION_WEST);
    for (int tick = 0; tick < 20; tick++) {
        world_tick(world);
        assert_stands_on(world, player, 20, 0);
    }
    assert_int_equal(map_cell(&world->map, (Tile){19, 0}), CELL_WALL);
    world_destroy(world);
}

static void check_south_east(bool east_wall, bool south_wall, Tile expected)
{
    World *world = stage_world(stage_rules(), 1);
    Player *player = stage_player(world, (Tile){0, 0});
    map_set(&world->map, (Tile){1, 0}, east_wall ? CELL_WALL : CELL_FLOOR);
    map_set(&world->map, (Tile){0, 1}, south_wall ? CELL_WALL : CELL_FLOOR);
    stage_step(world, player, DIRECTION_SOUTH_EAST);
    stage_run(world, 20);
    assert_stands_on(world, player, expected.x, expected.y);
    world_destroy(world);
}

TEST(a_diagonal_cuts_no_corner_and_slides_along_the_wall)
{
    check_south_east(false, false, (Tile){1, 1});
    check_south_east(true, false, (Tile){0, 1});
    check_south_east(false, true, (Tile){1, 0});
    check_south_east(true, true, (Tile){0, 0});
}

TEST(three_chops_break_a_crate_and_the_next_step_goes_through)
{
    World *world = stage_world(stage_rules(), 1);
    Player *player = stage_player(world, (Tile){0, 0});
    Tile crate = {1, 0};
    map_set(&world->map, crate, cell_crate(world->rules.crate_chops));
    for (int i = 0; i < 4; i++)
        stage_step(world, player, DIRECTION_EAST);
    for (int chops = 1; chops <= 3; chops++) {
        world_tick(world);
        assert_int_equal(world->event_count, 1);
        assert_true(world->events[0].type == SIM_EVENT_CELL &&
                    tile_equal(world->events[0].tile, crate));
        stage_run(world, world->rules.player_chop_ticks - 1);
        assert_int_equal(map_cell(&world->map, crate),
                         chops < 3 ? cell_crate(3 - chops) : CELL_FLOOR);
        assert_stands_on(world, player, 0, 0);
    }
    stage_run(world, 7);
    assert_stands_on(world, player, 1, 0);
    world_destroy(world);
}

TEST(a_chop_never_moves_the_player_even_if_the_crate_is_gone)
{
    World *world = stage_world(stage_rules(), 1);
    Player *player = stage_player(world, (Tile){0, 0});
    map_set(&world->map, (Tile){1, 0}, cell_crate(1));
    for (int i = 0; i < 2; i++)
        player_command(world, player, (Command){.type = COMMAND_CHOP, .direction = DIRECTION_EAST});
    stage_run(world, 40);
    assert_int_equal(map_cell(&world->map, (Tile){1, 0}), CELL_FLOOR);
    assert_stands_on(world, player, 0, 0);
    world_destroy(world);
}

TEST(players_pass_through_each_other_and_through_enemies)
{
    World *world = stage_world(stage_rules(), 1);
    Player *player = stage_player(world, (Tile){0, 0});
    stage_player(world, (Tile){1, 0});
    for (EnemyKind kind = ENEMY_PATROLLER; kind <= ENEMY_DODGER; kind++)
        stage_target(world, kind, (Tile){2 + (int)kind, 0});
    for (int i = 0; i < 5; i++)
        stage_step(world, player, DIRECTION_EAST);
    stage_run(world, 31);
    assert_stands_on(world, player, 5, 0);
    world_destroy(world);
}

TEST(a_full_queue_takes_no_more_commands)
{
    World *world = stage_world(stage_rules(), 1);
    Player *player = stage_player(world, (Tile){0, 0});
    for (int i = 0; i < COMMAND_WINDOW; i++)
        stage_step(world, player, DIRECTION_EAST);
    assert_false(player_command(world, player, (Command){0}));
    world_tick(world);
    assert_true(player_command(world, player, (Command){0}));
    world_destroy(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_step_takes_6_ticks_at_constant_speed_and_then_stops),
        cmocka_unit_test(steps_sent_together_still_cover_only_10_tiles_a_second),
        cmocka_unit_test(each_direction_leads_to_its_neighbour_and_a_diagonal_takes_longer),
        cmocka_unit_test(a_wall_and_the_arenas_edge_stop_a_player),
        cmocka_unit_test(a_diagonal_cuts_no_corner_and_slides_along_the_wall),
        cmocka_unit_test(three_chops_break_a_crate_and_the_next_step_goes_through),
        cmocka_unit_test(a_chop_never_moves_the_player_even_if_the_crate_is_gone),
        cmocka_unit_test(players_pass_through_each_other_and_through_enemies),
        cmocka_unit_test(a_full_queue_takes_no_more_commands),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
