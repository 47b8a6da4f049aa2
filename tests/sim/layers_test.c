/* The layer matrix: what each shot hits and what stops each stepper, by default and when set. */
#include "tests/sim/support/stage.h"
#include "tests/support/test.h"

enum { ALL_LAYERS = 2 * LAYER_ENEMIES - 1, ALL_BLOCKERS = 2 * LAYER_CHASERS - 1 };

static void put(World *world, Layers layer, Tile tile)
{
    if (layer == LAYER_WALLS || layer == LAYER_CRATES)
        map_set(&world->map, tile, layer == LAYER_WALLS ? CELL_WALL : cell_crate(3));
    else if (layer == LAYER_PLAYERS)
        stage_player(world, tile);
    else
        stage_target(world, layer == LAYER_CHASERS ? ENEMY_CHASER : ENEMY_PATROLLER, tile);
}

/* Finds a row of the matrix by sending a projectile at one thing of each layer. */
static Layers measure_hits(Rules rules, int kind)
{
    Layers hits = 0;
    for (Layers layer = 1; layer <= LAYER_ENEMIES; layer *= 2) {
        World *world = stage_world(rules, 1);
        put(world, layer, (Tile){6, 0});
        if (kind == ENTITY_FIRE)
            fire_drop(world, (Tile){6, 0});
        else
            stage_shoot(world, stage_player(world, (Tile){0, 0}),
                        kind == LOB_KIND ? WEAPON_LOB : WEAPON_BOLT, stage_point(6, 0));
        world_tick(world);
        Pool *pool = kind == ENTITY_FIRE ? &world->fires : &world->bullets;
        const Entity *entity = ((Projectile *)pool_first(pool))->entity;
        while (pool->live)
            world_tick(world);
        hits |= entity->state.end == END_NONE ? 0 : layer;
        world_destroy(world);
    }
    return hits;
}

static Layers measure_player_blockers(Rules rules)
{
    Layers blockers = 0;
    for (Layers layer = 1; layer <= LAYER_ENEMIES; layer *= 2) {
        World *world = stage_world(rules, 1);
        put(world, layer, (Tile){1, 0});
        Player *player = stage_player(world, (Tile){0, 0});
        stage_step(world, player, DIRECTION_EAST);
        stage_run(world, 7);
        blockers |= stage_x(world, &player->actor) == 0 ? layer : 0;
        world_destroy(world);
    }
    return blockers;
}

/* In a dead end along the arena's edge, where there is no way around. */
static Layers measure_chaser_blockers(Rules rules)
{
    Layers blockers = 0;
    for (Layers layer = 1; layer <= LAYER_ENEMIES; layer *= 2) {
        World *world = stage_world(rules, 1);
        put(world, layer, (Tile){-19, -20});
        put(world, layer, (Tile){-19, -19});
        put(world, layer, (Tile){-20, -19});
        stage_player(world, (Tile){0, -20});
        Enemy *chaser = stage_spawn(world, ENEMY_CHASER, (Tile){-20, -20});
        stage_run(world, 30);
        blockers |= tile_equal(stage_stepper(chaser)->tile, (Tile){-20, -20}) ? layer : 0;
        world_destroy(world);
    }
    return blockers;
}

TEST(lobs_hit_enemies_only_and_bolts_also_hit_walls_and_crates)
{
    Layers enemies = LAYER_ENEMIES | LAYER_CHASERS;
    assert_int_equal(measure_hits(stage_rules(), LOB_KIND), enemies);
    assert_int_equal(measure_hits(stage_rules(), BOLT_KIND), enemies | LAYER_WALLS | LAYER_CRATES);
}

TEST(walls_and_crates_block_players_and_chasers_are_also_blocked_by_steppers)
{
    assert_int_equal(measure_player_blockers(stage_rules()), LAYER_WALLS | LAYER_CRATES);
    assert_int_equal(measure_chaser_blockers(stage_rules()), ALL_BLOCKERS);
}

TEST(every_setting_of_a_projectiles_row_is_obeyed)
{
    for (Layers row = 0; row <= ALL_LAYERS; row++) {
        Layers expected = row & LAYER_ENEMIES ? row | LAYER_CHASERS : row;
        Rules bolts = stage_rules(), lobs = bolts, fires = bolts;
        bolts.shot_hits[WEAPON_BOLT] = lobs.shot_hits[WEAPON_LOB] = fires.fire_hits = row;
        assert_int_equal(measure_hits(bolts, BOLT_KIND), expected);
        assert_int_equal(measure_hits(lobs, LOB_KIND), expected);
        assert_int_equal(measure_hits(fires, ENTITY_FIRE), expected);
    }
}

TEST(every_setting_of_a_steppers_row_is_obeyed)
{
    for (Layers row = 0; row <= ALL_BLOCKERS; row++) {
        Rules players = stage_rules(), chasers = players;
        players.player_blocked_by = chasers.chaser_blocked_by = row;
        assert_int_equal(measure_player_blockers(players), row);
        assert_int_equal(measure_chaser_blockers(chasers), row);
    }
}

TEST(friendly_fire_downs_a_team_mate_names_the_shooter_and_never_hurts_them)
{
    Rules rules = stage_rules();
    rules.shot_hits[WEAPON_BOLT] |= LAYER_PLAYERS;
    rules.player_health = 1;
    World *world = stage_world(rules, 1);
    Player *shooter = stage_player(world, (Tile){0, 0}), *mate = stage_player(world, (Tile){4, 0});
    stage_shoot(world, shooter, WEAPON_BOLT, stage_point(8, 0));
    for (int tick = 0; tick < 30 && !world->event_count; tick++)
        world_tick(world);
    assert_int_equal(stage_health(&mate->actor), 0);
    assert_int_equal(stage_health(&shooter->actor), 1);
    assert_int_equal(shooter->score, 0);
    assert_int_equal(world->events[0].type, SIM_EVENT_DOWNED);
    assert_int_equal(world->events[0].player, player_number(mate));
    assert_int_equal(world->events[0].by_player, player_number(shooter));
    assert_int_equal(world->events[0].by_kind, BOLT_KIND);

    stage_shoot(world, shooter, WEAPON_BOLT, stage_point(8, 0));
    stage_run(world, 31);
    assert_int_equal(world->shots_hit, 1);
    world_destroy(world);
}

TEST(a_wall_shields_an_enemy_from_bolts_and_a_crate_does_so_three_times)
{
    World *world = stage_world(stage_rules(), 1);
    Player *player = stage_player(world, (Tile){0, 0});
    put(world, LAYER_WALLS, (Tile){-3, 0});
    put(world, LAYER_CRATES, (Tile){3, 0});
    Enemy *walled = stage_target(world, ENEMY_PATROLLER, (Tile){-4, 0});
    Enemy *crated = stage_target(world, ENEMY_PATROLLER, (Tile){4, 0});
    for (int i = 0; i < 8; i++)
        stage_shoot(world, player, WEAPON_BOLT, stage_point(i % 2 ? 20 : -20, 0));
    stage_run(world, 60);
    assert_int_equal(stage_health(&walled->actor), 3);
    assert_int_equal(stage_health(&crated->actor), 2);
    world_destroy(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lobs_hit_enemies_only_and_bolts_also_hit_walls_and_crates),
        cmocka_unit_test(walls_and_crates_block_players_and_chasers_are_also_blocked_by_steppers),
        cmocka_unit_test(every_setting_of_a_projectiles_row_is_obeyed),
        cmocka_unit_test(every_setting_of_a_steppers_row_is_obeyed),
        cmocka_unit_test(friendly_fire_downs_a_team_mate_names_the_shooter_and_never_hurts_them),
        cmocka_unit_test(a_wall_shields_an_enemy_from_bolts_and_a_crate_does_so_three_times),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
