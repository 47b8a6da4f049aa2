/* The state hash notices a change to anything that decides the future. */
#include "common/rules/dodge.h"
#include "server/sim/modes/origins.h"
#include "server/sim/modes/vacancies.h"
#include "server/sim/world/game_mode.h"
#include "server/sim/world/pickups.h"
#include "server/sim/world/rewind_ghosts.h"
#include "tests/sim/support/stage.h"
#include "tests/support/test.h"

/* Something of every kind, with commands waiting and an ended thing lingering. */
static World *make_scene(void)
{
    World *world = stage_world(stage_rules(), 1);
    Player *player = stage_player(world, (Tile){0, 0});
    stage_spawn(world, ENEMY_PATROLLER, (Tile){9, 9});
    stage_spawn(world, ENEMY_CHASER, (Tile){-9, 9});
    stage_spawn(world, ENEMY_DODGER, (Tile){9, -9});
    fire_drop(world, (Tile){-5, -5});
    pickup_drop(world, (Tile){4, 4});
    world_remove_player(world, world_add_player(world, 2, 77));
    enemy_hurt(world, stage_target(world, ENEMY_CHASER, (Tile){7, 7}), (Damage){.amount = 3});
    stage_shoot(world, player, WEAPON_LOB, stage_point(0, 9));
    for (int i = 0; i < 3; i++)
        stage_step(world, player, DIRECTION_EAST);
    stage_run(world, 3);
    return world;
}

static int missed;

static void check_covered(const World *world, void *value, const char *name)
{
    uint64_t before = world_hash(world);
    *(unsigned char *)value ^= 1;
    if (world_hash(world) == before) {
        print_error("The hash misses %s.\n", name);
        missed++;
    }
    *(unsigned char *)value ^= 1;
}

#define COVERED(value) check_covered(world, &(value), #value)

static void check_motion(const World *world, Motion *motion)
{
    COVERED(motion->from.x), COVERED(motion->from.y), COVERED(motion->to.x), COVERED(motion->to.y);
    COVERED(motion->start), COVERED(motion->ticks), COVERED(motion->lift);
}

static void check_entity(const World *world, Entity *entity)
{
    EntityState *record = &entity->state;
    check_motion(world, &record->motion);
    COVERED(record->id), COVERED(record->end_tick), COVERED(record->player), COVERED(record->kind);
    COVERED(record->end), COVERED(record->early), COVERED(record->command), COVERED(record->health);
    COVERED(record->hurts), COVERED(record->life), COVERED(record->safe), COVERED(record->away);
    COVERED(((PooledEntity *)entity)->retired_tick);
}

static void check_actor(const World *world, Actor *actor)
{
    COVERED(actor->layers), COVERED(actor->size), COVERED(actor->born), COVERED(actor->holding);
    COVERED(actor->held.x), COVERED(actor->held.y), COVERED(actor->history.count);
    for (int i = 0; i < actor->history.count; i++)
        check_motion(world, &actor->history.motions[i]);
}

static void check_stepper(const World *world, Stepper *stepper)
{
    check_motion(world, &stepper->motion);
    COVERED(stepper->tile.x), COVERED(stepper->tile.y);
    COVERED(stepper->began), COVERED(stepper->ready), COVERED(stepper->last);
}

static void check_player(const World *world, Player *player)
{
    check_actor(world, &player->actor);
    check_stepper(world, &player->stepper);

    COVERED(player->score), COVERED(player->kills), COVERED(player->downs);
    COVERED(player->bullets_flying), COVERED(player->next_shot), COVERED(player->safe_until);
    COVERED(player->commands_run), COVERED(player->commands_queued), COVERED(player->step_waited);
    COVERED(player->health_withheld), COVERED(player->origin);
    struct QueuedCommand *last = &player->queue[player->commands_run + player->commands_queued - 1];
    COVERED(last->command.type), COVERED(last->command.direction), COVERED(last->first_chance);
    COVERED(last->command.target.x), COVERED(last->command.target.y);
    COVERED(last->command.weapon), COVERED(last->command.seen_tick),
        COVERED(last->command.into_step);
}

static void check_enemy(const World *world, Enemy *enemy)
{
    check_actor(world, &enemy->actor);
    COVERED(enemy->health), COVERED(enemy->wake_tick), COVERED(enemy->attack_tick);
    if (enemy->behaviour->kind == ENEMY_CHASER) {
        check_stepper(world, enemy_state(enemy));
    } else if (enemy->behaviour->kind == ENEMY_PATROLLER) {
        Patroller *own = enemy_state(enemy);
        COVERED(own->home.x), COVERED(own->home.y), COVERED(own->spot.x), COVERED(own->spot.y);
    } else {
        Dodge *dodge = enemy_state(enemy);
        check_motion(world, &dodge->motion);
        COVERED(dodge->left), COVERED(dodge->right), COVERED(dodge->next_thought);
        COVERED(dodge->heading), COVERED(dodge->fleeing);
    }
}

static void check_world(World *world)
{
    COVERED(world->rng.state), COVERED(world->tick), COVERED(world->crowded_ticks);
    for (size_t i = 0; i < world->mode->state_size; i++)
        COVERED(((uint8_t *)world->mode_state)[i]);
    Vacancy *vacancy = pool_first(&world->vacancies);
    COVERED(vacancy->tile.x), COVERED(vacancy->tile.y), COVERED(vacancy->health);
    COVERED(vacancy->step_ready), COVERED(vacancy->next_shot), COVERED(vacancy->safe_until);
    Origin *origin = pool_first(&world->origins);
    COVERED(origin->key), COVERED(origin->next_safety), COVERED(origin->newest_joined);
    COVERED(origin->newest.index), COVERED(origin->newest.generation);
    COVERED(origin->owes), COVERED(origin->health), COVERED(origin->next_shot);
    COVERED(world->next_wake), COVERED(world->spectators);
    COVERED(world->round.number), COVERED(world->round.wave), COVERED(world->round.phase);
    COVERED(world->round.next_tick), COVERED(world->top_speed_per_tick);
    int32_t last = map_area(&world->map) - 1;
    COVERED(world->map.cells[last]), COVERED(world->flow_field.distances[last]);
    COVERED(world->occupants[last].players), COVERED(world->occupants[last].chasers);
    COVERED(world->flow_field_expires);
    for (size_t i = 0; i < rules_option_count; i++)
        check_covered(world, (char *)&world->rules + rules_options[i].offset,
                      rules_options[i].name);
    /* The next free slot and its generation decide the next id. */
    COVERED(world->entities.pool.free->generation), COVERED(world->entities.pool.free->index);
    COVERED(world->enemies.capacity), COVERED(world->players.high_water);
}

TEST(one_changed_bit_anywhere_changes_the_hash)
{
    World *world = make_scene();
    check_world(world);
    POOL_EACH (Entity, entity, &world->entities.pool)
        check_entity(world, entity);
    check_player(world, pool_first(&world->players));
    POOL_EACH (Enemy, enemy, &world->enemies)
        check_enemy(world, enemy);
    RewindGhost *ghost = pool_first(&world->ghosts);
    COVERED(ghost->born), COVERED(ghost->died), COVERED(ghost->layers), COVERED(ghost->size);
    check_motion(world, &ghost->history.motions[0]);
    Projectile *bullet = pool_first(&world->bullets);
    COVERED(bullet->rewind_ticks), COVERED(bullet->shooter.index),
        COVERED(bullet->shooter.generation);
    world_destroy(world);
    assert_int_equal(missed, 0);
}

TEST(two_changes_do_not_cancel_out)
{
    World *world = make_scene();
    uint64_t before = world_hash(world);
    world->rng.state ^= 1;
    world->tick ^= 1;
    assert_int_not_equal(world_hash(world), before);
    world_destroy(world);
}

TEST(equal_worlds_at_different_addresses_hash_alike)
{
    World *world = make_scene(), *twin = make_scene();
    assert_int_equal(world_hash(world), world_hash(twin));
    world_destroy(world);
    world_destroy(twin);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_changed_bit_anywhere_changes_the_hash),
        cmocka_unit_test(two_changes_do_not_cancel_out),
        cmocka_unit_test(equal_worlds_at_different_addresses_hash_alike),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
