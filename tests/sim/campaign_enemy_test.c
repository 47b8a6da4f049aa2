/* The campaign's enemies and bosses, with the numbers of docs/gameplay.md. */
#include "common/campaign/angle.h"
#include "common/campaign/hazard.h"
#include "common/rules/enemy_stats.h"
#include "server/sim/combat/hazards.h"
#include "server/sim/enemies/behaviours.h"
#include "tests/sim/support/campaign_stage.h"
#include "tests/support/test.h"

static World *usual_stage(void)
{
    Rules rules = campaign_stage_rules();
    rules.bullet_damage = 10;
    return campaign_stage_world(rules, 1);
}

static uint32_t count_kind(const World *world, EnemyKind kind)
{
    uint32_t count = 0;
    POOL_EACH (const Enemy, enemy, &world->enemies)
        count += enemy->behaviour->kind == kind;
    return count;
}

TEST(each_kind_has_its_health)
{
    static const int32_t health[ENEMY_KIND_COUNT] = {27, 27, 27, 37, 5, 21, 1620, 1620, 1620, 2295};
    World *world = usual_stage();
    for (EnemyKind kind = 0; kind <= ENEMY_OVERLORD; kind++)
        assert_int_equal(stage_spawn(world, kind, (Tile){(int32_t)kind, 0})->health, health[kind]);
    world_destroy(world);
}

TEST(a_walker_signals_for_half_a_second_and_misses_whoever_steps_away)
{
    static const EnemyKind walkers[] = {ENEMY_CHASER, ENEMY_SPLITTER, ENEMY_SHIELDER};
    for (size_t i = 0; i < 2 * COUNT_OF(walkers); i++) {
        bool steps_away = i % 2;
        World *world = usual_stage();
        Player *player = stage_player(world, (Tile){0, 0});
        stage_spawn(world, walkers[i / 2], (Tile){3, 0});
        while (world->hazards.live == 0)
            world_tick(world);
        stage_run(world, 15);
        for (int step = 0; steps_away && step < 2; step++)
            stage_step(world, player, DIRECTION_WEST);
        stage_run(world, 14);
        assert_int_equal(stage_health(&player->actor), 5);
        stage_run(world, 5);
        assert_int_equal(stage_health(&player->actor), steps_away ? 5 : 4);
        world_destroy(world);
    }
}

TEST(killing_a_walker_calls_off_its_strike)
{
    World *world = usual_stage();
    const Player *player = stage_player(world, (Tile){0, 0});
    Enemy *chaser = stage_spawn(world, ENEMY_CHASER, (Tile){1, 0});
    stage_run(world, 20);
    assert_int_equal(world->hazards.live, 1);
    enemy_hurt(world, chaser, (Damage){.amount = 30});
    stage_run(world, TICK_HZ);
    assert_int_equal(stage_health(&player->actor), 5);
    world_destroy(world);
}

TEST(a_splitter_breaks_into_three_mites_that_hunt_and_die_in_one_hit)
{
    World *world = usual_stage();
    Player *player = stage_player(world, (Tile){0, 0});
    enemy_hurt(world, stage_spawn(world, ENEMY_SPLITTER, (Tile){8, 0}), (Damage){.amount = 42});
    assert_int_equal(count_kind(world, ENEMY_MITE), 3);
    assert_int_equal(world->enemies.live, 3);
    for (int i = 0; i < 10 * TICK_HZ && stage_health(&player->actor) == 5; i++)
        world_tick(world);
    assert_int_equal(stage_health(&player->actor), 4);
    enemy_hurt(world, pool_first(&world->enemies), (Damage){.amount = 10});
    assert_int_equal(world->enemies.live, 2);
    world_destroy(world);
}

TEST(only_a_lob_or_a_shot_from_behind_hurts_a_shielder)
{
    World *world = usual_stage();
    Player *front = stage_player(world, (Tile){0, 0}), *behind = stage_player(world, (Tile){12, 0});
    const Enemy *shielder = stage_target(world, ENEMY_SHIELDER, (Tile){4, 0});
    assert_int_equal(enemy_detail_of(shielder).facing, DIRECTION_WEST);
    stage_volley(world, front, WEAPON_BOLT, 8, 0);
    assert_int_equal(shielder->health, 21);
    stage_volley(world, front, WEAPON_LOB, 4, 0);
    assert_int_equal(shielder->health, 11);
    stage_volley(world, behind, WEAPON_BOLT, 2, 0);
    assert_int_equal(shielder->health, 1);
    world_destroy(world);
}

TEST(an_elite_has_two_and_a_half_times_the_health_and_is_a_fifth_quicker)
{
    World *world = usual_stage();
    const Enemy *elite = enemy_spawn_with(world, enemy_behaviour(ENEMY_CHASER), (Tile){5, 5},
                                          (Strength){100, 100, true});
    assert_int_equal(elite->health, 67);
    assert_int_equal(enemy_pace(elite), 120);
    assert_true(enemy_detail_of(elite).elite);
    world_destroy(world);
}

TEST(a_patroller_flies_at_players_and_a_dodger_drops_fire_on_them)
{
    static const EnemyKind kinds[] = {ENEMY_PATROLLER, ENEMY_DODGER};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        World *world = usual_stage();
        const Player *player = stage_player(world, (Tile){0, 0});
        stage_spawn(world, kinds[i], (Tile){3, -8});
        stage_run(world, 15 * TICK_HZ);
        assert_between(world_build(world, stage_id(player)).tallies.harm_taken, 2, 15);
        assert_int_equal(world->hazards.taken > 0, kinds[i] == ENEMY_DODGER);
        world_destroy(world);
    }
}

TEST(a_boss_can_neither_hurt_nor_be_hurt_in_its_three_second_entrance)
{
    for (EnemyKind kind = ENEMY_SMASHER; kind <= ENEMY_OVERLORD; kind++) {
        World *world = usual_stage();
        Player *player = stage_player(world, (Tile){0, 0});
        const Enemy *boss = stage_spawn(world, kind, (Tile){1, 0});
        stage_volley(world, player, WEAPON_BOLT, 4, 0);
        stage_run(world, 3 * TICK_HZ / 2 - 1);
        assert_true(enemy_detail_of(boss).entering);
        assert_int_equal(boss->health, boss->full_health);
        assert_int_equal(stage_health(&player->actor), 5);
        world_tick(world);
        assert_false(enemy_detail_of(boss).entering);
        assert_int_equal(stage_health(&player->actor), 4);
        world_destroy(world);
    }
}

enum { RINGS = 1, FANS = 2, CURTAINS = 4, ZONES = 8, CHARGES = 16, SUMMONS = 32 };

/* Gives what it did in a minute. Each attack must give half a second of warning, which is a round
 * trip of 150 ms, a person's reaction and a step. */
static unsigned watch_attacks(World *world, const Enemy *boss)
{
    unsigned seen = 0;
    uint64_t hazards_before = world->hazards.taken;
    for (int tick = 0; tick < 60 * TICK_HZ; tick++) {
        Tick started = stage_state(&boss->actor)->motion.start;
        world_tick(world);
        POOL_EACH (const Hazard, hazard, &world->hazards) {
            const EntityState *state = &hazard->entity->state;
            HazardDetail detail = hazard_detail(state->detail);
            assert_between(detail.warning_ticks, 0.5 * TICK_HZ, 127);
            assert_between(ticks_since(state->motion.start, world->tick), -1000,
                           detail.warning_ticks);
            if (state->kind == ENTITY_VOLLEY)
                seen |= detail.count * detail.spacing == ANGLE_TURN ? RINGS : FANS;
            else
                seen |= state->kind == ENTITY_ZONE ? ZONES : CURTAINS;
        }
        Tick start = stage_state(&boss->actor)->motion.start;
        if (enemy_detail_of(boss).charging && start != started) {
            assert_between(ticks_since(start, world->tick), 0.5 * TICK_HZ, 127);
            seen |= CHARGES;
        }
        seen |= count_kind(world, ENEMY_MITE) > 0 ? SUMMONS : 0;
    }
    /* However many orbs there are, it makes only a few records a second. */
    assert_between(world->hazards.taken - hazards_before, 10, 2 * 60);
    return seen;
}

TEST(each_boss_has_its_attacks_in_each_phase_and_signals_them_all)
{
    static const unsigned attacks[][3] = {
        {CHARGES | ZONES | RINGS, CHARGES | ZONES | RINGS},
        {RINGS | FANS, RINGS | FANS},
        {CURTAINS | ZONES, CURTAINS | ZONES | FANS},
        {CHARGES | ZONES | RINGS, SUMMONS | CURTAINS | RINGS | ZONES | FANS,
         SUMMONS | CURTAINS | RINGS | ZONES | CHARGES},
    };
    for (uint32_t act = 1; act <= 4; act++) {
        World *world = usual_stage();
        world->rules.invulnerable = true;
        stage_player(world, (Tile){0, 0});
        Enemy *boss = stage_spawn(world, campaign_boss_of(act), (Tile){8, -5});
        int32_t phases = act == 4 ? 3 : 2;
        for (int32_t phase = 0; phase < phases; phase++) {
            assert_int_equal(enemy_detail_of(boss).phase, phase);
            assert_int_equal(watch_attacks(world, boss), attacks[act - 1][phase]);
            if (phase + 1 == phases)
                break;
            enemy_hurt(world, boss, (Damage){.amount = boss->full_health / phases});
            stage_run(world, 10 * TICK_HZ);
            assert_int_equal(world->pickups.taken, phase + 1);
        }
        world_destroy(world);
    }
}

TEST(the_smasher_and_the_overlord_break_the_walls_that_they_touch)
{
    for (EnemyKind kind = ENEMY_SMASHER; kind <= ENEMY_OVERLORD; kind++) {
        World *world = usual_stage();
        stage_player(world, (Tile){0, 0});
        map_set(&world->map, (Tile){7, 0}, CELL_WALL);
        stage_spawn(world, kind, (Tile){10, 0});
        stage_run(world, 5 * TICK_HZ);
        assert_int_equal(map_cell(&world->map, (Tile){7, 0}) == CELL_FLOOR,
                         kind == ENEMY_SMASHER || kind == ENEMY_OVERLORD);
        world_destroy(world);
    }
}

TEST(a_curtain_hurts_under_its_fires_and_not_in_its_gaps)
{
    for (int x = -1; x <= 9; x++) {
        World *world = usual_stage();
        const Player *player = stage_player(world, (Tile){x, 0});
        hazard_curtain(world, stage_dummy(world, -15, 10),
                       (CurtainDesc){stage_point(0, -5), 10 * FIXED_ONE, 8 * FIXED_ONE, 6, 3, 30});
        stage_run(world, 2 * TICK_HZ);
        bool under = (x >= 0 && x <= 2) || (x >= 6 && x <= 8);
        assert_int_equal(stage_health(&player->actor), under ? 4 : 5);
        world_destroy(world);
    }
}

/* The zone strikes from tick 30 on the screen. News of the player's steps comes 18 ticks late. */
static int health_after_late_steps(int32_t stepped_at, int32_t rewind_ticks)
{
    Rules rules = campaign_stage_rules();
    rules.campaign.harm_rewind_ticks = rewind_ticks;
    World *world = campaign_stage_world(rules, 1);
    Player *player = stage_player(world, (Tile){0, 0});
    hazard_zone(world, stage_dummy(world, -15, 10), stage_point(0, 0), FIXED_ONE, 30);
    for (int32_t screen = -18; screen < 60; screen++) {
        if (screen == stepped_at)
            player_command(world, player,
                           (Command){.type = COMMAND_STEP, .seen_tick = (uint16_t)screen});
        world_note_screen(world, stage_id(player), (uint16_t)screen);
        world_tick(world);
    }
    int health = stage_health(&player->actor);
    world_destroy(world);
    return health;
}

TEST(a_dodge_that_worked_on_the_screen_works_and_a_late_one_does_not)
{
    assert_int_equal(health_after_late_steps(23, 24), 5);
    assert_int_equal(health_after_late_steps(29, 24), 4);
    assert_int_equal(health_after_late_steps(23, 0), 4);
}

TEST(a_client_that_holds_back_its_screen_is_hurt_all_the_same)
{
    Rules rules = campaign_stage_rules();
    rules.campaign.harm_rewind_ticks = 24;
    World *world = campaign_stage_world(rules, 1);
    Player *player = stage_player(world, (Tile){0, 0});
    hazard_zone(world, stage_dummy(world, -15, 10), stage_point(0, 0), 3 * FIXED_ONE, 30);
    stage_run(world, 50);
    /* These claim to have begun long before the strike. */
    for (int i = 0; i < 5; i++)
        player_command(world, player, (Command){.type = COMMAND_STEP, .seen_tick = 1});
    stage_run(world, 10);
    assert_int_equal(stage_health(&player->actor), 4);
    world_destroy(world);
}

TEST(leaving_before_a_hit_is_judged_does_not_escape_it)
{
    Rules rules = campaign_stage_rules();
    rules.campaign.harm_rewind_ticks = 24;
    World *world = campaign_stage_world(rules, 1);
    stage_player(world, (Tile){10, 0});
    Player *player = stage_player(world, (Tile){0, 0});
    hazard_zone(world, stage_dummy(world, -15, 10), stage_point(0, 0), FIXED_ONE, 30);
    stage_run(world, 40);
    assert_int_equal(stage_health(&player->actor), 5);
    stage_leave(world, player);
    assert_int_equal(stage_health(&stage_join(world, 2)->actor), 4);
    world_destroy(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_kind_has_its_health),
        cmocka_unit_test(a_walker_signals_for_half_a_second_and_misses_whoever_steps_away),
        cmocka_unit_test(killing_a_walker_calls_off_its_strike),
        cmocka_unit_test(a_splitter_breaks_into_three_mites_that_hunt_and_die_in_one_hit),
        cmocka_unit_test(only_a_lob_or_a_shot_from_behind_hurts_a_shielder),
        cmocka_unit_test(an_elite_has_two_and_a_half_times_the_health_and_is_a_fifth_quicker),
        cmocka_unit_test(a_patroller_flies_at_players_and_a_dodger_drops_fire_on_them),
        cmocka_unit_test(a_boss_can_neither_hurt_nor_be_hurt_in_its_three_second_entrance),
        cmocka_unit_test(each_boss_has_its_attacks_in_each_phase_and_signals_them_all),
        cmocka_unit_test(the_smasher_and_the_overlord_break_the_walls_that_they_touch),
        cmocka_unit_test(a_curtain_hurts_under_its_fires_and_not_in_its_gaps),
        cmocka_unit_test(a_dodge_that_worked_on_the_screen_works_and_a_late_one_does_not),
        cmocka_unit_test(a_client_that_holds_back_its_screen_is_hurt_all_the_same),
        cmocka_unit_test(leaving_before_a_hit_is_judged_does_not_escape_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
