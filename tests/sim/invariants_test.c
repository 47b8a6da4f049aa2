/* What must hold on every tick, whatever the seed, the commands and the rules. */
#include "common/rules/enemy_stats.h"
#include "tests/sim/support/monkey.h"
#include "tests/sim/support/stage.h"
#include "tests/support/test.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* No tile that its body overlaps blocks it, so it cuts no corner either. */
static void check_stepper(const World *world, const Actor *actor, Layers blocked_by)
{
    double x = stage_x(world, actor), y = stage_y(world, actor);
    for (int i = 0; i < 4; i++) {
        Tile tile = {(int32_t)(i & 1 ? ceil(x) : floor(x)), (int32_t)(i & 2 ? ceil(y) : floor(y))};
        assert_true(map_contains(&world->map, tile));
        assert_false(cell_layer(map_cell(&world->map, tile)) & blocked_by);
    }
}

static void check_players(const World *world)
{
    int32_t flying = 0;
    POOL_EACH (const Player, player, &world->players) {
        check_stepper(world, &player->actor, world->rules.player_blocked_by);
        assert_between(stage_health(&player->actor), 0, world->rules.player_health);
        assert_between(player->bullets_flying, 0, world->rules.player_bullets);
        flying += player->bullets_flying;
    }
    assert_int_equal(flying, world->bullets.live);
}

static bool is_chaser(const Enemy *enemy)
{
    return enemy->actor.layers & LAYER_CHASERS;
}

static void check_enemies(const World *world)
{
    POOL_EACH (const Enemy, enemy, &world->enemies) {
        int kind = enemy->actor.entity->state.kind;
        assert_between(stage_health(&enemy->actor), 1, enemy_full_health(&world->rules, kind));
        assert_true(box_contains(map_box(&world->map), actor_at(&enemy->actor, world->tick)));
        if (is_chaser(enemy))
            check_stepper(world, &enemy->actor, world->rules.chaser_blocked_by);
    }
}

static void check_occupants(const World *world)
{
    const Map *map = &world->map;
    Occupants *counted = allocate((size_t)map_area(map), sizeof *counted);
    POOL_EACH (const Player, player, &world->players)
        counted[map_index(map, player->stepper.tile)].players += player_is_active(player);
    POOL_EACH (const Enemy, enemy, &world->enemies) {
        if (!is_chaser(enemy))
            continue;
        int sharing = ++counted[map_index(map, stage_stepper(enemy)->tile)].chasers;
        assert_true(sharing == 1 || !(world->rules.chaser_blocked_by & LAYER_CHASERS));
    }
    assert_int_equal(memcmp(counted, world->occupants, (size_t)map_area(map) * sizeof *counted), 0);
    free(counted);
}

/* Each entity belongs to one live object, or lingers. */
static void check_pools(const World *world)
{
    const Pool *pools[] = {&world->players, &world->bullets, &world->enemies, &world->fires,
                           &world->pickups};
    uint32_t entities = 0;
    for (size_t i = 0; i < COUNT_OF(pools); i++) {
        uint32_t visited = 0;
        for (Entity **object = pool_first(pools[i]); object; object = pool_after(object)) {
            assert_int_equal((*object)->state.end, END_NONE);
            visited++;
        }
        assert_int_equal(visited, pools[i]->live);
        assert_int_equal(visited, pools[i]->taken - pools[i]->returned);
        assert_between(pools[i]->capacity, visited, pools[i]->max_capacity);
        entities += visited;
    }
    for (const PooledEntity *entity = world->entities.first_retired; entity;
         entity = entity->next_retired)
        entities++;
    assert_int_equal(entities, world->entities.pool.live);
}

static void play(World *world, Rng *rng, int ticks)
{
    for (int tick = 0; tick < ticks; tick++) {
        monkeys_play(world, rng);
        world_tick(world);
        check_players(world);
        check_enemies(world);
        check_occupants(world);
        check_pools(world);
    }
}

static void play_with(Rules rules, uint64_t seed, int ticks)
{
    World *world = stage_world(rules, seed);
    play(world, &(Rng){~seed}, ticks);
    world_destroy(world);
}

TEST(they_hold_through_whole_rounds_of_random_play)
{
    uint32_t rounds_ended = 0;
    for (uint64_t seed = 0; seed < 20; seed++) {
        World *world = stage_world(stage_busy_rules(), seed);
        play(world, &(Rng){~seed}, 3000);
        rounds_ended += world->round.number - 1;
        world_destroy(world);
    }
    assert_true(rounds_ended >= 6);
}

TEST(they_hold_while_every_pool_runs_dry_under_each_policy)
{
    for (int32_t policy = POOL_REFUSE; policy <= POOL_RECYCLE; policy++) {
        Rules rules = stage_busy_rules();
        rules.bullet_pool = rules.fire_pool = rules.pickup_pool = (PoolRules){1, 3, policy};
        rules.enemy_pool = (PoolRules){8, 12, policy};
        rules.crate_drop_percent = 100;
        World *world = stage_world(rules, 1);
        play(world, &(Rng){2}, 6000);
        const Pool *pools[] = {&world->bullets, &world->enemies, &world->fires, &world->pickups};
        for (size_t i = 0; i < COUNT_OF(pools); i++)
            assert_true(pools[i]->exhausted > 0);
        world_destroy(world);
    }
}

/* A rule's value at a place in its range, from 0 to 1. */
static void set_rule(Rules *rules, const Option *rule, double place)
{
    double low = 0, high = 1;
    int words = 0;
    while (rule->words && rule->words[words])
        words++;
    if (rule->type == OPTION_NUMBER) {
        low = rule->min * MAX(rule->scale, 1);
        high = rule->max * MAX(rule->scale, 1);
    } else if (rule->type != OPTION_SWITCH) {
        high = (rule->type == OPTION_SET ? 1 << words : words) - 1;
    }
    assert_true(option_store(rule, rules, (int32_t)lround(low + (high - low) * place)));
}

/* Thousands of enemies are slow to check, so a crowded world plays fewer ticks. */
static void play_briefly(Rules rules, uint64_t seed)
{
    World *world = stage_world(rules, seed);
    Rng rng = {~seed};
    for (int32_t work = 0; work < 20000;
         work += 40 + (int32_t)world->enemies.live + map_area(&world->map) / 400)
        play(world, &rng, 1);
    world_destroy(world);
}

TEST(they_hold_with_each_rule_at_each_end_of_its_range)
{
    for (size_t i = 0; i < 2 * rules_option_count; i++) {
        Rules rules = stage_busy_rules();
        set_rule(&rules, &rules_options[i / 2], (double)(i % 2));
        play_briefly(rules, i);
    }
}

TEST(they_hold_with_all_rules_at_one_end)
{
    for (int end = 0; end <= 1; end++) {
        Rules rules = {0};
        for (size_t i = 0; i < rules_option_count; i++)
            set_rule(&rules, &rules_options[i], end);
        play_with(rules, 1, end ? 20 : 1000);
    }
}

TEST(they_hold_under_random_mixtures_of_rules)
{
    Rng rng = {1};
    for (uint64_t seed = 0; seed < 100; seed++) {
        Rules rules = stage_busy_rules();
        for (size_t i = 0; i < rules_option_count; i++) {
            /* A third of those that change go to each end. */
            double place = rng_fraction(&rng) * 3 - 1;
            if (rng_percent(&rng, 30))
                set_rule(&rules, &rules_options[i], CLAMP(place, 0, 1));
        }
        /* A large arena is slow to generate, so only a few mixtures keep theirs. */
        if (seed % 20)
            rules.arena_height = MIN(rules.arena_height, 24);
        rules.first_wave_ticks = MIN(rules.first_wave_ticks, 20);
        play_briefly(rules, seed);
    }
}

static void assert_same_but_for_time(const World *a, const World *b)
{
    assert_int_equal(a->rng.state, b->rng.state);
    assert_int_equal(a->round.number, b->round.number);
    assert_int_equal(a->entities.pool.live, b->entities.pool.live);
    const Entity *twin = pool_first(&b->entities.pool);
    POOL_EACH (const Entity, entity, &a->entities.pool) {
        assert_true(vec2_equal(motion_at(&entity->state.motion, a->tick),
                               motion_at(&twin->state.motion, b->tick)));
        assert_int_equal(entity->revision, twin->revision);
        assert_int_equal(entity->state.health, twin->state.health);
        twin = pool_after(twin);
    }
}

TEST(a_game_plays_the_same_when_its_tick_counter_wraps)
{
    const Tick starts[] = {UINT32_MAX, UINT32_MAX - 59, UINT32_MAX - 700, INT32_MAX - 700};
    Rules rules = stage_busy_rules();
    for (size_t i = 0; i < COUNT_OF(starts); i++) {
        World *plain = stage_world(rules, i);
        World *wrapping = world_create((WorldDesc){
            .rules = &rules, .seed = i, .max_players = STAGE_PLAYERS, .first_tick = starts[i]});
        Rng plain_rng = {9}, wrapping_rng = {9};
        for (int tick = 0; tick < 2000; tick++) {
            play(plain, &plain_rng, 1);
            play(wrapping, &wrapping_rng, 1);
            assert_same_but_for_time(plain, wrapping);
        }
        world_destroy(plain);
        world_destroy(wrapping);
    }
}

TEST(the_record_of_one_who_stands_still_stays_within_reach_of_a_16_bit_tick)
{
    World *world = stage_world(stage_rules(), 1);
    player_set_away(world, stage_player(world, (Tile){0, 0}), true);
    stage_spawn(world, ENEMY_CHASER, (Tile){5, 5});
    for (int i = 0; i < 40; i++) {
        stage_run(world, 1000);
        POOL_EACH (const Entity, entity, &world->entities.pool)
            assert_between(ticks_since(world->tick, entity->state.motion.start), 0, INT16_MAX);
    }
    world_destroy(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(they_hold_through_whole_rounds_of_random_play),
        cmocka_unit_test(they_hold_while_every_pool_runs_dry_under_each_policy),
        cmocka_unit_test(they_hold_with_each_rule_at_each_end_of_its_range),
        cmocka_unit_test(they_hold_with_all_rules_at_one_end),
        cmocka_unit_test(they_hold_under_random_mixtures_of_rules),
        cmocka_unit_test(a_game_plays_the_same_when_its_tick_counter_wraps),
        cmocka_unit_test(the_record_of_one_who_stands_still_stays_within_reach_of_a_16_bit_tick),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
