/* The record cache encodes each entity once for each change, and finds entities by their place. */
#include "server/core/replication/record_cache.h"
#include "tests/sim/support/cheats.h"
#include "tests/sim/support/stage_rules.h"
#include "tests/support/test.h"

typedef struct Scene {
    World *world;
    RecordCache cache;
} Scene;

static Scene scene_open(void)
{
    Rules rules = stage_rules();
    Scene scene = {.world = world_create((WorldDesc){.rules = &rules, .max_players = 4})};
    record_cache_init(&scene.cache, scene.world);
    return scene;
}

static void scene_close(Scene *scene)
{
    record_cache_destroy(&scene->cache);
    world_destroy(scene->world);
}

static void run(Scene *scene, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        world_tick(scene->world);
        record_cache_update(&scene->cache, scene->world, false);
    }
}

static PlayerId add_player(Scene *scene, uint16_t number, Tile tile)
{
    PlayerId player = world_add_player(scene->world, number, 0);
    cheat_respawn(scene->world, player, tile);
    return player;
}

static uint32_t slot_of(const Scene *scene, PlayerId player)
{
    return entity_index(world_player(scene->world, player).state->id);
}

static EntityState decode(const Scene *scene, uint32_t slot)
{
    const Record *record = &scene->cache.records[slot];
    Stream stream = stream_reader(record->bytes, record->size);
    EntityState decoded = {0};
    stream_record(&stream, &decoded, scene->cache.tick);
    assert_null(stream.error);
    assert_int_equal(stream_left(&stream), 0);
    return decoded;
}

/* Gives the marks of the first 64 slots, and clears them as a delta encoder would. */
static uint64_t marks_within(Scene *scene, Box box)
{
    record_cache_mark(&scene->cache, box);
    uint64_t marks = scene->cache.marks[0];
    scene->cache.marks[0] = 0;
    return marks;
}

TEST(a_record_is_encoded_when_its_entity_changes_and_not_while_it_moves)
{
    Scene scene = scene_open();
    PlayerId player = add_player(&scene, 7, (Tile){3, 4});
    uint32_t slot = slot_of(&scene, player);
    run(&scene, 2 * TICK_HZ);
    assert_int_equal(decode(&scene, slot).player, 7);
    assert_int_equal(decode(&scene, slot).health, 5);

    world_queue_command(scene.world, player, (Command){.direction = DIRECTION_EAST});
    run(&scene, 1);
    Tick began = world_now(scene.world);
    run(&scene, 3);
    assert_int_equal(scene.cache.changed[slot], began);
    assert_int_equal(scene.cache.records[slot].at.x, 3 * FIXED_ONE + FIXED_HALF);

    cheat_hurt(scene.world, player, 2);
    run(&scene, 1);
    assert_int_equal(scene.cache.changed[slot], world_now(scene.world));
    assert_int_equal(decode(&scene, slot).health, 3);
    scene_close(&scene);
}

TEST(a_slots_next_occupant_gets_a_new_record_with_a_new_id)
{
    Scene scene = scene_open();
    PlayerId first = add_player(&scene, 1, (Tile){0, 0});
    uint32_t slot = slot_of(&scene, first);
    run(&scene, 1);
    uint32_t old_id = decode(&scene, slot).id;
    world_remove_player(scene.world, first);
    run(&scene, 1);
    assert_int_equal(decode(&scene, slot).end, END_VANISHED);
    assert_true(scene.cache.records[slot].short_lived);

    run(&scene, ENTITY_LINGER_TICKS);
    assert_int_not_equal(scene.cache.records[slot].seen, world_now(scene.world));
    assert_int_equal(slot_of(&scene, add_player(&scene, 2, (Tile){0, 0})), slot);
    run(&scene, 1);
    assert_int_equal(decode(&scene, slot).player, 2);
    assert_int_not_equal(decode(&scene, slot).id, old_id);
    assert_int_equal(scene.cache.records[slot].born, world_now(scene.world));
    scene_close(&scene);
}

TEST(a_box_marks_exactly_what_is_inside_it_edges_included)
{
    Scene scene = scene_open();
    uint64_t left = UINT64_C(1) << slot_of(&scene, add_player(&scene, 1, (Tile){-10, 0}));
    uint64_t right = UINT64_C(1) << slot_of(&scene, add_player(&scene, 2, (Tile){10, 5}));
    run(&scene, 1);
    Fixed wide = 10 * FIXED_ONE, tall = 5 * FIXED_ONE;
    assert_int_equal(marks_within(&scene, box_around((Vec2){0, 0}, wide, tall)), left | right);
    assert_int_equal(marks_within(&scene, box_around((Vec2){0, 0}, wide, tall - 1)), left);
    assert_int_equal(marks_within(&scene, box_around((Vec2){1, 0}, wide, tall)), right);
    assert_int_equal(marks_within(&scene, box_around((Vec2){0, 0}, wide - 1, tall)), 0);
    scene_close(&scene);
}

TEST(a_new_enemy_is_urgent_for_300_ms)
{
    Scene scene = scene_open();
    cheat_spawn_enemy(scene.world, ENEMY_PATROLLER, (Tile){9, 9});
    run(&scene, 1 + TICK_HZ * 3 / 10);
    assert_true(scene.cache.records[0].short_lived);
    run(&scene, 1);
    assert_false(scene.cache.records[0].short_lived);
    scene_close(&scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_record_is_encoded_when_its_entity_changes_and_not_while_it_moves),
        cmocka_unit_test(a_slots_next_occupant_gets_a_new_record_with_a_new_id),
        cmocka_unit_test(a_box_marks_exactly_what_is_inside_it_edges_included),
        cmocka_unit_test(a_new_enemy_is_urgent_for_300_ms),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
