/* What each upgrade does, alone and with another. The numbers are those of docs/gameplay.md. The
 * player stands at the origin, and a plain hit takes 100. */
#include "tests/sim/support/campaign_stage.h"
#include "tests/sim/support/world_audit.h"
#include "tests/support/test.h"

typedef struct Range {
    World *world;
    Player *player;
} Range;

#define RANGE_WITH(...) range_with((Upgrade[]){__VA_ARGS__, UPGRADE_COUNT})

static Range range_with(const Upgrade *upgrades)
{
    World *world = campaign_stage_world(campaign_stage_rules(), 1);
    Player *player = stage_player(world, (Tile){0, 0});
    for (; *upgrades != UPGRADE_COUNT; upgrades++)
        stage_upgrade(world, player, *upgrades);
    return (Range){world, player};
}

typedef struct Expected {
    int x, y, damage;
    bool frozen;
} Expected;

#define EXPECT(range, weapon, x, y, ...)                   \
    expect(range, weapon, x, y, (Expected[]){__VA_ARGS__}, \
           sizeof((Expected[]){__VA_ARGS__}) / sizeof(Expected))
#define HURT(x, y, damage)  \
    {                       \
        x, y, damage, false \
    }
#define FROZEN(x, y, damage) \
    {                        \
        x, y, damage, true   \
    }

/* Places a dummy for each row, fires one shot at a point, and destroys the range. */
static void expect(Range range, Weapon weapon, int x, int y, const Expected *rows, size_t count)
{
    const Enemy *dummies[8];
    for (size_t i = 0; i < count; i++)
        dummies[i] = stage_dummy(range.world, rows[i].x, rows[i].y);
    stage_volley(range.world, range.player, weapon, x, y);
    for (size_t i = 0; i < count; i++) {
        assert_int_equal(stage_damage_taken(dummies[i]), rows[i].damage);
        assert_int_equal(enemy_detail_of(dummies[i]).frozen, rows[i].frozen);
    }
    world_destroy(range.world);
}

static Range walled(Range range)
{
    map_set(&range.world->map, (Tile){6, 0}, CELL_WALL);
    return range;
}

static Player *hurt_friend(Range range, int x, int y)
{
    Player *friend = stage_player(range.world, (Tile){x, y});
    player_set_health(range.world, friend, 1);
    return friend;
}

TEST(a_plain_bolt_hurts_one_enemy_and_a_lob_splashes_a_tile_and_a_half)
{
    EXPECT(RANGE_WITH(UPGRADE_COUNT), WEAPON_BOLT, 10, 0, HURT(4, 0, 100), HURT(5, 0, 0),
           HURT(4, 1, 0));
    EXPECT(RANGE_WITH(UPGRADE_COUNT), WEAPON_LOB, 10, 0, HURT(10, 1, 100), HURT(11, 1, 100),
           HURT(13, 0, 0));
}

TEST(a_bolt_knocks_back_and_a_lob_does_not)
{
    for (Weapon weapon = WEAPON_BOLT; weapon <= WEAPON_LOB; weapon++) {
        Range range = RANGE_WITH(UPGRADE_COUNT);
        range.world->rules.campaign.knockback = FIXED_ONE * 3 / 4;
        const Enemy *dummy = stage_dummy(range.world, 5, 0);
        stage_shoot(range.world, range.player, weapon, stage_point(5, 0));
        while (stage_damage_taken(dummy) == 0)
            world_tick(range.world);
        stage_run(range.world, 10);
        assert_near(stage_x(range.world, &dummy->actor), weapon == WEAPON_BOLT ? 5.75 : 5, 0.02);
        world_destroy(range.world);
    }
}

TEST(pierce_passes_through_two_enemies_for_each_level)
{
    EXPECT(RANGE_WITH(UPGRADE_PIERCE), WEAPON_BOLT, 16, 0, HURT(2, 0, 150), HURT(4, 0, 150),
           HURT(6, 0, 150), HURT(8, 0, 0));
    EXPECT(RANGE_WITH(UPGRADE_PIERCE, UPGRADE_PIERCE), WEAPON_BOLT, 16, 0, HURT(2, 0, 200),
           HURT(4, 0, 200), HURT(6, 0, 200), HURT(8, 0, 200), HURT(10, 0, 200), HURT(12, 0, 0));
}

TEST(ricochet_bounces_off_a_wall_at_an_enemy_and_hits_harder)
{
    EXPECT(walled(RANGE_WITH(UPGRADE_COUNT)), WEAPON_BOLT, 10, 0, HURT(2, 5, 0));
    EXPECT(walled(RANGE_WITH(UPGRADE_RICOCHET)), WEAPON_BOLT, 10, 0, HURT(2, 5, 200));
    EXPECT(walled(RANGE_WITH(UPGRADE_RICOCHET, UPGRADE_RICOCHET)), WEAPON_BOLT, 10, 0,
           HURT(2, 5, 300));
    EXPECT(RANGE_WITH(UPGRADE_RICOCHET), WEAPON_BOLT, 10, 0, HURT(4, 0, 100), HURT(2, 5, 0));
}

TEST(ricochet_skips_on_past_the_point_that_was_clicked)
{
    EXPECT(RANGE_WITH(UPGRADE_RICOCHET), WEAPON_BOLT, 4, 0, HURT(12, 0, 200));
}

TEST(blast_hurts_everything_near_where_it_ends)
{
    EXPECT(RANGE_WITH(UPGRADE_BLAST), WEAPON_BOLT, 8, 0, HURT(8, 2, 50), HURT(10, 0, 50),
           HURT(8, -3, 0));
    EXPECT(RANGE_WITH(UPGRADE_BLAST), WEAPON_BOLT, 8, 0, HURT(5, 0, 150));
    EXPECT(RANGE_WITH(UPGRADE_BLAST, UPGRADE_BLAST, UPGRADE_BLAST), WEAPON_BOLT, 8, 0,
           HURT(8, -3, 110), HURT(8, 4, 0));
}

TEST(frost_halves_speed_for_three_seconds_and_makes_every_hit_count_more)
{
    Range range = RANGE_WITH(UPGRADE_FROST);
    Player *friend = stage_player(range.world, (Tile){4, 4});
    const Enemy *dummy = stage_dummy(range.world, 4, 0);
    stage_shoot(range.world, range.player, WEAPON_BOLT, stage_point(8, 0));
    while (stage_damage_taken(dummy) == 0)
        world_tick(range.world);
    assert_int_equal(enemy_pace(dummy), 50);
    stage_shoot(range.world, friend, WEAPON_BOLT, stage_point(4, -4));
    stage_run(range.world, 3 * TICK_HZ - 1);
    assert_int_equal(stage_damage_taken(dummy), 100 + 125);
    assert_int_equal(enemy_pace(dummy), 50);
    world_tick(range.world);
    assert_int_equal(enemy_pace(dummy), 100);
    world_destroy(range.world);
}

TEST(a_frozen_chaser_takes_twice_as_long)
{
    double walked[2];
    for (int frozen = 0; frozen < 2; frozen++) {
        Range range = frozen ? RANGE_WITH(UPGRADE_FROST) : RANGE_WITH(UPGRADE_COUNT);
        Enemy *chaser = stage_spawn(range.world, ENEMY_CHASER, (Tile){20, 0});
        chaser->health = chaser->full_health = DUMMY_HEALTH;
        stage_shoot(range.world, range.player, WEAPON_BOLT, stage_point(20, 0));
        stage_run(range.world, 40);
        double from = stage_x(range.world, &chaser->actor);
        stage_run(range.world, 90);
        walked[frozen] = from - stage_x(range.world, &chaser->actor);
        world_destroy(range.world);
    }
    assert_near(walked[0], 10, 0.1);
    assert_near(walked[1], 5, 0.1);
}

TEST(chain_jumps_twice_within_six_tiles_and_once_more_for_each_level)
{
    EXPECT(RANGE_WITH(UPGRADE_CHAIN), WEAPON_BOLT, 8, 0, HURT(4, 0, 100), HURT(4, 4, 110),
           HURT(4, 8, 110), HURT(4, 12, 0));
    EXPECT(RANGE_WITH(UPGRADE_CHAIN, UPGRADE_CHAIN), WEAPON_BOLT, 8, 0, HURT(4, 0, 100),
           HURT(4, 4, 110), HURT(4, 8, 110), HURT(4, 12, 110));
    EXPECT(RANGE_WITH(UPGRADE_CHAIN), WEAPON_BOLT, 8, 0, HURT(4, 0, 100), HURT(4, 7, 0));
}

TEST(split_bursts_into_six_shards_that_fly_four_tiles_and_three_more_for_each_level)
{
    EXPECT(RANGE_WITH(UPGRADE_SPLIT), WEAPON_BOLT, 12, 0, HURT(6, 0, 100), HURT(9, 0, 70),
           HURT(7, 3, 70), HURT(6, -6, 0));
    for (uint64_t level = 1; level <= 3; level++) {
        Range range = RANGE_WITH(UPGRADE_COUNT);
        for (uint64_t i = 0; i < level; i++)
            stage_upgrade(range.world, range.player, UPGRADE_SPLIT);
        stage_volley(range.world, range.player, WEAPON_BOLT, 8, 0);
        assert_int_equal(range.world->legs.taken, 3 + 3 * level);
        world_destroy(range.world);
    }
}

TEST(a_boomerang_hurts_again_on_its_way_back)
{
    EXPECT(RANGE_WITH(UPGRADE_BOOMERANG), WEAPON_BOLT, 10, 0, HURT(5, 0, 100 + 80));
    EXPECT(walled(RANGE_WITH(UPGRADE_BOOMERANG, UPGRADE_BOOMERANG)), WEAPON_BOLT, 10, 0,
           HURT(7, 0, 130));
}

TEST(mend_heals_a_friend_that_it_touches_once_in_forty_seconds)
{
    Range range = RANGE_WITH(UPGRADE_MEND);
    range.world->rules.player_bullets = 1;
    const Player *friend = hurt_friend(range, 4, 0), *aside = hurt_friend(range, 4, 2);
    for (int seconds = 0; seconds < 39; seconds += 3) {
        stage_volley(range.world, range.player, WEAPON_BOLT, 8, 0);
        stage_run(range.world, 3 * TICK_HZ / 2);
        assert_int_equal(stage_health(&friend->actor), 2);
    }
    stage_run(range.world, 2 * TICK_HZ);
    stage_volley(range.world, range.player, WEAPON_BOLT, 8, 0);
    assert_int_equal(stage_health(&friend->actor), 3);
    assert_int_equal(stage_health(&aside->actor), 1);
    assert_int_equal(world_build(range.world, stage_id(range.player)).tallies.heals, 2);
    world_destroy(range.world);
}

TEST(mend_heals_its_shooter_only_when_it_hits_and_raises_nobody_who_is_down)
{
    Range range = RANGE_WITH(UPGRADE_MEND);
    Player *down = stage_player(range.world, (Tile){0, 5});
    stage_down(range.world, down);
    player_set_health(range.world, range.player, 1);
    stage_dummy(range.world, 4, 0);
    stage_volley(range.world, range.player, WEAPON_BOLT, 0, 8);
    assert_int_equal(stage_health(&range.player->actor), 1);
    assert_int_equal(stage_health(&down->actor), 0);
    stage_volley(range.world, range.player, WEAPON_BOLT, 8, 0);
    assert_int_equal(stage_health(&range.player->actor), 2);
    world_destroy(range.world);
}

TEST(with_pierce_each_enemy_passed_starts_a_chain)
{
    EXPECT(RANGE_WITH(UPGRADE_PIERCE, UPGRADE_CHAIN), WEAPON_BOLT, 16, 0, HURT(2, 0, 150),
           HURT(14, 0, 150), HURT(2, 4, 110), HURT(14, 4, 110));
}

TEST(with_pierce_a_blast_a_split_and_a_return_come_where_the_bullet_ends)
{
    EXPECT(RANGE_WITH(UPGRADE_PIERCE, UPGRADE_BLAST), WEAPON_BOLT, 12, 0, HURT(3, 0, 150),
           HURT(3, 1, 0), HURT(12, 1, 50));
    EXPECT(RANGE_WITH(UPGRADE_PIERCE, UPGRADE_SPLIT), WEAPON_BOLT, 12, 0, HURT(3, 0, 150),
           HURT(15, 0, 70));
    EXPECT(RANGE_WITH(UPGRADE_PIERCE, UPGRADE_BOOMERANG), WEAPON_BOLT, 12, 0, HURT(3, 0, 230),
           HURT(8, 0, 230));
}

TEST(a_bounce_keeps_pierce_blast_and_chain)
{
    EXPECT(walled(RANGE_WITH(UPGRADE_RICOCHET, UPGRADE_PIERCE)), WEAPON_BOLT, 10, 0,
           HURT(5, 3, 300), HURT(5, 6, 300));
    EXPECT(walled(RANGE_WITH(UPGRADE_RICOCHET, UPGRADE_BLAST)), WEAPON_BOLT, 10, 0, HURT(5, 6, 250),
           HURT(4, 7, 50));
    EXPECT(walled(RANGE_WITH(UPGRADE_RICOCHET, UPGRADE_CHAIN)), WEAPON_BOLT, 10, 0, HURT(5, 6, 200),
           HURT(1, 9, 110));
}

TEST(frost_goes_with_every_part_of_the_shot)
{
    EXPECT(RANGE_WITH(UPGRADE_FROST, UPGRADE_PIERCE), WEAPON_BOLT, 8, 0, FROZEN(2, 0, 150),
           FROZEN(4, 0, 150));
    EXPECT(walled(RANGE_WITH(UPGRADE_FROST, UPGRADE_RICOCHET)), WEAPON_BOLT, 10, 0,
           FROZEN(2, 5, 200));
    EXPECT(RANGE_WITH(UPGRADE_FROST, UPGRADE_BLAST), WEAPON_BOLT, 8, 0, FROZEN(8, 2, 50));
    EXPECT(RANGE_WITH(UPGRADE_FROST, UPGRADE_CHAIN), WEAPON_BOLT, 8, 0, FROZEN(4, 0, 100),
           FROZEN(4, 4, 110));
    EXPECT(RANGE_WITH(UPGRADE_FROST, UPGRADE_SPLIT), WEAPON_BOLT, 6, 0, FROZEN(9, 0, 70));
    EXPECT(RANGE_WITH(UPGRADE_FROST, UPGRADE_BOOMERANG), WEAPON_BOLT, 10, 0,
           FROZEN(5, 0, 100 + 100));
}

TEST(shards_arcs_and_returns_neither_blast_nor_chain_nor_split)
{
    EXPECT(RANGE_WITH(UPGRADE_SPLIT, UPGRADE_BLAST), WEAPON_BOLT, 6, 0, HURT(10, 0, 70),
           HURT(11, 1, 0));
    EXPECT(RANGE_WITH(UPGRADE_SPLIT, UPGRADE_CHAIN), WEAPON_BOLT, 6, 0, HURT(10, 0, 70),
           HURT(13, 2, 0));
    EXPECT(RANGE_WITH(UPGRADE_CHAIN, UPGRADE_BLAST), WEAPON_BOLT, 8, 0, HURT(4, 0, 150),
           HURT(4, 4, 110), HURT(4, 9, 110), HURT(4, 10, 0));
    EXPECT(RANGE_WITH(UPGRADE_BOOMERANG, UPGRADE_BLAST), WEAPON_BOLT, 10, 0, HURT(5, 0, 230),
           HURT(0, 2, 0));
}

TEST(mend_reaches_a_friend_in_its_blast_on_its_bounce_and_on_its_way_back)
{
    static const struct {
        Upgrade with;
        int x, y;
    } cases[] = {{UPGRADE_BLAST, 4, 2}, {UPGRADE_RICOCHET, 10, 0}, {UPGRADE_BOOMERANG, 6, 0}};
    for (size_t i = 0; i < 2 * COUNT_OF(cases); i++) {
        Range range = RANGE_WITH(UPGRADE_MEND, i % 2 ? cases[i / 2].with : UPGRADE_COUNT);
        const Player *friend = hurt_friend(range, cases[i / 2].x, cases[i / 2].y);
        stage_volley(range.world, range.player, WEAPON_BOLT, 4, 0);
        assert_int_equal(stage_health(&friend->actor), 1 + i % 2);
        world_destroy(range.world);
    }
}

static int32_t damage_to_crowd(Range range)
{
    for (int i = 0; i < 12; i++)
        stage_dummy(range.world, 4 + i % 4 * 2, i / 4 * 2 - 2);
    stage_volley(range.world, range.player, WEAPON_BOLT, 11, 0);
    Tallies tallies = world_build(range.world, stage_id(range.player)).tallies;
    assert_int_equal(tallies.shots, 1);
    assert_int_equal(tallies.hits, 1);
    assert_null(audit_world(range.world));
    world_destroy(range.world);
    return (int32_t)tallies.damage;
}

TEST(no_second_upgrade_spoils_the_first_and_a_shot_counts_as_one_hit)
{
    for (Upgrade first = 0; first < UPGRADE_COUNT; first++)
        for (Upgrade second = 0; second < UPGRADE_COUNT; second++)
            assert_between(damage_to_crowd(RANGE_WITH(first, second)),
                           damage_to_crowd(RANGE_WITH(first)), INT32_MAX);
}

TEST(with_no_leg_left_in_the_pool_a_shot_still_hits)
{
    Range range = RANGE_WITH(UPGRADE_CHAIN);
    pool_destroy(&range.world->legs);
    pool_init(&range.world->legs, (PoolDesc){256, 1, 1, POOL_REFUSE});
    stage_upgrade(range.world, range.player, UPGRADE_SPLIT);
    const Enemy *first = stage_dummy(range.world, 4, 0), *second = stage_dummy(range.world, 7, 0);
    stage_volley(range.world, range.player, WEAPON_BOLT, 8, 0);
    assert_int_equal(stage_damage_taken(first), 100);
    assert_int_equal(stage_damage_taken(second), 110);
    assert_int_equal(range.world->legs.exhausted, 6);
    world_destroy(range.world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_plain_bolt_hurts_one_enemy_and_a_lob_splashes_a_tile_and_a_half),
        cmocka_unit_test(a_bolt_knocks_back_and_a_lob_does_not),
        cmocka_unit_test(pierce_passes_through_two_enemies_for_each_level),
        cmocka_unit_test(ricochet_bounces_off_a_wall_at_an_enemy_and_hits_harder),
        cmocka_unit_test(ricochet_skips_on_past_the_point_that_was_clicked),
        cmocka_unit_test(blast_hurts_everything_near_where_it_ends),
        cmocka_unit_test(frost_halves_speed_for_three_seconds_and_makes_every_hit_count_more),
        cmocka_unit_test(a_frozen_chaser_takes_twice_as_long),
        cmocka_unit_test(chain_jumps_twice_within_six_tiles_and_once_more_for_each_level),
        cmocka_unit_test(
            split_bursts_into_six_shards_that_fly_four_tiles_and_three_more_for_each_level),
        cmocka_unit_test(a_boomerang_hurts_again_on_its_way_back),
        cmocka_unit_test(mend_heals_a_friend_that_it_touches_once_in_forty_seconds),
        cmocka_unit_test(mend_heals_its_shooter_only_when_it_hits_and_raises_nobody_who_is_down),
        cmocka_unit_test(with_pierce_each_enemy_passed_starts_a_chain),
        cmocka_unit_test(with_pierce_a_blast_a_split_and_a_return_come_where_the_bullet_ends),
        cmocka_unit_test(a_bounce_keeps_pierce_blast_and_chain),
        cmocka_unit_test(frost_goes_with_every_part_of_the_shot),
        cmocka_unit_test(shards_arcs_and_returns_neither_blast_nor_chain_nor_split),
        cmocka_unit_test(mend_reaches_a_friend_in_its_blast_on_its_bounce_and_on_its_way_back),
        cmocka_unit_test(no_second_upgrade_spoils_the_first_and_a_shot_counts_as_one_hit),
        cmocka_unit_test(with_no_leg_left_in_the_pool_a_shot_still_hits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
