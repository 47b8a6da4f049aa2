/* The world's pools: what each does when it runs dry, and that a slot remembers nothing. */
#include "common/rules/enemy_stats.h"
#include "common/rules/preset.h"
#include "server/sim/world/pickups.h"
#include "tests/sim/support/stage.h"
#include "tests/support/test.h"

TEST(the_classic_preset_grows_its_pool_of_10_for_the_eleventh_enemy)
{
    World *world = stage_world(preset_rules(PRESET_CLASSIC), 1);
    stage_run(world, 101 * 60 - 1);
    assert_int_equal(world->enemies.live, 10);
    assert_int_equal(world->enemies.capacity, 10);
    assert_int_equal(world->enemies.exhausted, 0);
    Enemy *first = pool_first(&world->enemies);
    Handle handle = pool_handle(first);

    world_tick(world);
    assert_int_equal(world->enemies.live, 11);
    assert_true(world->enemies.capacity > 10);
    assert_int_equal(world->enemies.exhausted, 1);
    assert_ptr_equal(pool_get(&world->enemies, handle), first);
    world_destroy(world);
}

TEST(enemies_are_refused_at_the_stated_maximum)
{
    Rules rules = stage_rules();
    rules.enemy_pool.max_size = 25;
    World *world = stage_world(rules, 1);
    for (int i = 0; i < 30; i++)
        assert_int_equal(stage_spawn(world, ENEMY_PATROLLER, (Tile){0, 0}) != NULL, i < 25);
    world_destroy(world);
}

TEST(bullets_and_pickups_are_refused_by_default)
{
    Rules rules = stage_rules();
    rules.bullet_pool.size = rules.pickup_pool.size = 2;
    World *world = stage_world(rules, 1);
    Player *player = stage_player(world, (Tile){0, 0});
    for (int i = 1; i <= 3; i++) {
        stage_shoot(world, player, WEAPON_BOLT, stage_point(i, 9));
        pickup_drop(world, (Tile){i, 9});
    }
    stage_run(world, 10);
    assert_int_equal(player->bullets_flying, 2);
    const Pool *pools[] = {&world->bullets, &world->pickups};
    for (size_t i = 0; i < COUNT_OF(pools); i++) {
        assert_int_equal(pools[i]->taken, 2);
        assert_int_equal(pools[i]->live, 2);
        assert_int_equal(pools[i]->exhausted, 1);
    }
    world_destroy(world);
}

TEST(the_oldest_fire_is_recycled_by_default_and_is_seen_to_vanish)
{
    Rules rules = stage_rules();
    rules.fire_pool.size = 2;
    World *world = stage_world(rules, 1);
    fire_drop(world, (Tile){1, 0});
    const Entity *oldest = ((Projectile *)pool_first(&world->fires))->entity;
    fire_drop(world, (Tile){2, 0});
    fire_drop(world, (Tile){3, 0});
    assert_int_equal(oldest->state.end, END_VANISHED);
    assert_int_equal(world->fires.exhausted, 1);
    int x = 2;
    POOL_EACH (const Projectile, fire, &world->fires)
        assert_int_equal(fire->entity->state.motion.to.x, FIXED_ONE * x++);
    assert_int_equal(x, 4);
    world_destroy(world);
}

TEST(a_recycled_bullet_goes_back_to_the_player_who_fired_it)
{
    Rules rules = stage_rules();
    rules.bullet_pool = (PoolRules){.size = 1, .policy = POOL_RECYCLE};
    World *world = stage_world(rules, 1);
    Player *first = stage_player(world, (Tile){0, 0}), *second = stage_player(world, (Tile){1, 0});
    stage_shoot(world, first, WEAPON_BOLT, stage_point(0, 9));
    stage_shoot(world, second, WEAPON_BOLT, stage_point(0, 9));
    world_tick(world);
    assert_int_equal(first->bullets_flying, 0);
    assert_int_equal(second->bullets_flying, 1);
    world_destroy(world);
}

TEST(recycling_fire_at_any_rate_keeps_no_player_out)
{
    Rules rules = stage_rules();
    rules.invulnerable = 1;
    rules.enemy_pool = (PoolRules){.size = 200};
    rules.fire_pool.size = 1;
    rules.dodger_attack_ticks = 6;
    World *world = stage_world(rules, 1);
    stage_player(world, (Tile){0, 0});
    for (int i = 0; i < 200; i++)
        stage_spawn(world, ENEMY_DODGER, (Tile){0, 3});
    for (int tick = 0; tick < 40; tick++) {
        world_tick(world);
        if (tick % 6 == 5) {
            Player *visitor = stage_join(world, 2);
            assert_non_null(visitor);
            stage_leave(world, visitor);
        }
    }
    world_destroy(world);
}

TEST(a_reused_enemy_has_full_health_and_none_of_its_old_state)
{
    for (int i = 0; i < ENEMY_KIND_COUNT * ENEMY_KIND_COUNT; i++) {
        EnemyKind old_kind = (EnemyKind)(i / ENEMY_KIND_COUNT),
                  kind = (EnemyKind)(i % ENEMY_KIND_COUNT);
        World *used = stage_world(stage_rules(), 1), *fresh = stage_world(stage_rules(), 1);
        Player *player = stage_player(used, (Tile){-9, -9});
        Enemy *old = stage_spawn(used, old_kind, (Tile){0, 0});
        stage_run(used, 100);
        stage_run(fresh, 100);
        Handle stale = pool_handle(old);
        uint32_t old_id = stage_state(&old->actor)->id;
        enemy_hurt(used, old, (Damage){.amount = old->health, .shooter = pool_handle(player)});
        /* A splitter's first mite has its slot, and must be the last to give one back. */
        POOL_EACH (Enemy, mite, &used->enemies)
            if (mite != old)
                enemy_hurt(used, mite, (Damage){.amount = mite->health});
        if (used->enemies.live > 0)
            enemy_hurt(used, old, (Damage){.amount = old->health});
        stage_leave(used, player);
        stage_leave(fresh, stage_player(fresh, (Tile){-9, -9}));
        stage_run(used, 60);
        stage_run(fresh, 60);

        fresh->rng = used->rng;
        Enemy *reused = stage_spawn(used, kind, (Tile){5, 5});
        Enemy *twin = stage_spawn(fresh, kind, (Tile){5, 5});
        const EntityState *record = stage_state(&reused->actor);
        assert_ptr_equal(reused, old);
        assert_null(pool_get(&used->enemies, stale));
        assert_int_not_equal(record->id, old_id);
        assert_int_equal(reused->health, enemy_full_health(&used->rules, record->kind));
        assert_int_equal(record->health, stage_health(&twin->actor));
        if (kind <= ENEMY_DODGER)
            assert_int_equal(record->health, 3);
        assert_int_equal(record->hurts + record->end + record->player, 0);
        assert_int_equal(reused->actor.layers, twin->actor.layers);
        assert_int_equal(reused->actor.holding, twin->actor.holding);
        assert_int_equal(reused->actor.history.count, 1);
        for (int tick = 0; tick < 300; tick++) {
            world_tick(used);
            world_tick(fresh);
            assert_true(motion_equal(&record->motion, &stage_state(&twin->actor)->motion));
        }
        world_destroy(used);
        world_destroy(fresh);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_classic_preset_grows_its_pool_of_10_for_the_eleventh_enemy),
        cmocka_unit_test(enemies_are_refused_at_the_stated_maximum),
        cmocka_unit_test(bullets_and_pickups_are_refused_by_default),
        cmocka_unit_test(the_oldest_fire_is_recycled_by_default_and_is_seen_to_vanish),
        cmocka_unit_test(a_recycled_bullet_goes_back_to_the_player_who_fired_it),
        cmocka_unit_test(recycling_fire_at_any_rate_keeps_no_player_out),
        cmocka_unit_test(a_reused_enemy_has_full_health_and_none_of_its_old_state),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
