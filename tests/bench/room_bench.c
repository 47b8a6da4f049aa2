/* What rooms cost with no socket and no encryption: their simulation, and their replication beside
 * the usual way of writing every visible entity into every snapshot. Each player does as a `bench`
 * bot does, and acknowledges at once. */
#include "common/rules/preset.h"
#include "common/rules/view.h"
#include "protocol/secure.h"
#include "server/core/replication/resend_encoder.h"
#include "server/sim/sim.h"
#include "tests/support/stopwatch.h"

#include <stdio.h>

enum { WARM_UP_SECONDS = 5, SECONDS = 9, ACTION_TICKS = TICK_HZ / 2, AIM_REACH = 10 * FIXED_ONE };

typedef struct Size {
    uint32_t players;
    int32_t enemies, side; /* a side of 0 is the reference workload's room */
    bool only_dodgers;
} Size;

typedef struct Puppet {
    PlayerId player;
    ResendEncoder encoder;
    Direction heading;
} Puppet;

typedef struct Show {
    World *world;
    RecordCache cache;
    Grid grid;
    Puppet *puppets;
    uint32_t count;
    Rng rng;
} Show;

typedef enum Cost { SIMULATE_NS, REPLICATE_NS, RESTATE_NS, BYTES, RESTATE_BYTES, COSTS } Cost;

static Rules rules_for(Size size)
{
    Rules rules = preset_rules(PRESET_BENCH), survival = rules_default();
    if (size.side == 0)
        return rules;
    rules.arena_width = rules.arena_height = size.side;
    rules.arena_wall_percent = survival.arena_wall_percent;
    rules.arena_crate_percent = survival.arena_crate_percent;
    rules.population = rules.enemy_pool.max_size = size.enemies;
    rules.fire_pool.size = size.enemies / 2;
    for (int kind = 0; kind < ENEMY_KIND_COUNT; kind++) {
        rules.kinds[kind].share =
            size.only_dodgers ? kind == ENEMY_DODGER : survival.kinds[kind].share;
        rules.kinds[kind].first_wave = 1;
    }
    return rules;
}

static Vec2 place_of(const World *world, PlayerId player)
{
    return motion_at(&world_player(world, player).state->motion, world_now(world));
}

static void pull_strings(Show *show, Puppet *puppet, uint32_t phase)
{
    World *world = show->world;
    PlayerId player = puppet->player;
    if ((world_now(world) + phase) % ACTION_TICKS == 0) {
        puppet->heading = (Direction)(2 * rng_between(&show->rng, 0, 3));
        Vec2 target = place_of(world, player);
        target.x += rng_between(&show->rng, -AIM_REACH, AIM_REACH);
        target.y += rng_between(&show->rng, -AIM_REACH, AIM_REACH);
        world_queue_command(world, player,
                            (Command){target, (uint16_t)(world_now(world) - 4),
                                      .type = COMMAND_SHOT, .weapon = WEAPON_BOLT});
    }
    if ((world_now(world) + phase) % (uint32_t)world_rules(world)->player_step_ticks == 0)
        world_queue_command(world, player, (Command){.direction = (uint8_t)puppet->heading});
}

static size_t replicate(Show *show)
{
    size_t total = 0;
    record_cache_update(&show->cache, show->world, false);
    for (Puppet *puppet = show->puppets; puppet < show->puppets + show->count; puppet++) {
        if (puppet + 1 < show->puppets + show->count)
            resend_encoder_prefetch(&puppet[1].encoder, &show->cache);
        View view = {place_of(show->world, puppet->player),
                     world_player(show->world, puppet->player).state,
                     .budget_bytes = MESSAGE_MAX_BYTES};
        uint8_t bytes[MESSAGE_MAX_BYTES];
        total += resend_encoder_write(&puppet->encoder, &show->cache, view,
                                      &(SnapshotHeader){.playing = true}, bytes);
        resend_encoder_acknowledge(&puppet->encoder, &show->cache,
                                   (uint8_t)(puppet->encoder.sent - 1), 0);
    }
    return total;
}

static void index_entities(Show *show)
{
    grid_clear(&show->grid);
    POOL_EACH (const Entity, entity, world_entities(show->world))
        grid_add(&show->grid, entity_view_point(&entity->state, world_now(show->world)),
                 pool_handle(entity));
    grid_sort(&show->grid);
}

/* The baseline. It is given its grid for nothing. */
static size_t restate(const Show *show)
{
    size_t total = 0;
    Tick tick = world_now(show->world);
    for (const Puppet *puppet = show->puppets; puppet < show->puppets + show->count; puppet++) {
        Box view =
            box_around(place_of(show->world, puppet->player), VIEW_HALF_WIDTH, VIEW_HALF_HEIGHT);
        static uint8_t bytes[SNAPSHOT_MAX_ENTITIES * RECORD_MAX_BYTES];
        Stream stream = stream_writer(bytes, sizeof bytes);
        GridCursor near = grid_query(&show->grid, view);
        GRID_EACH (item, near) {
            const Entity *entity = pool_get(world_entities(show->world), item->handle);
            EntityState state = entity->state;
            stream_record(&stream, &state, tick);
        }
        total += stream.at;
    }
    return total;
}

static void play_a_second(Show *show, double costs[COSTS])
{
    for (int tick = 1; tick <= TICK_HZ; tick++) {
        for (uint32_t i = 0; i < show->count; i++)
            pull_strings(show, &show->puppets[i], i * 7);
        double began = stopwatch_ns();
        world_tick(show->world);
        double simulated = stopwatch_ns();
        costs[SIMULATE_NS] += simulated - began;
        if (tick % TICKS_PER_SNAPSHOT)
            continue;
        costs[BYTES] += (double)replicate(show);
        double replicated = stopwatch_ns();
        index_entities(show);
        double indexed = stopwatch_ns();
        costs[RESTATE_BYTES] += (double)restate(show);
        costs[REPLICATE_NS] += replicated - simulated;
        costs[RESTATE_NS] += stopwatch_ns() - indexed;
    }
}

/* The nanoseconds that a second of a room takes. */
typedef struct RoomCost {
    double simulating, whole;
} RoomCost;

/* Prints a row. */
static RoomCost measure(Size size)
{
    Rules rules = rules_for(size);
    Show show = {
        .world = world_create((WorldDesc){.rules = &rules, .seed = 1, .max_players = size.players}),
        .puppets = allocate(size.players, sizeof(Puppet)),
        .count = size.players};
    record_cache_init(&show.cache, show.world);
    grid_init(&show.grid, map_box(world_map(show.world)), 8, show.cache.max_slots);
    for (uint32_t i = 0; i < show.count; i++) {
        show.puppets[i].player = world_add_player(show.world, (uint16_t)(i + 1), 0);
        resend_encoder_init(&show.puppets[i].encoder, &show.cache);
    }
    double seconds[COSTS][SECONDS], each[COSTS];
    for (int second = -WARM_UP_SECONDS; second < SECONDS; second++) {
        double costs[COSTS] = {0};
        play_a_second(&show, costs);
        for (Cost cost = 0; cost < COSTS && second >= 0; cost++)
            seconds[cost][second] = costs[cost];
    }
    for (Cost cost = 0; cost < COSTS; cost++)
        each[cost] = stopwatch_median(seconds[cost], SECONDS) / size.players;
    printf("  %7u %7u %12.1f %13.1f %6.0f %15.1f %16.1f\n", size.players,
           world_stats(show.world).enemies->live, each[SIMULATE_NS] / 1000,
           each[REPLICATE_NS] / 1000, each[BYTES], each[RESTATE_NS] / each[REPLICATE_NS],
           each[RESTATE_BYTES] / each[BYTES]);

    for (uint32_t i = 0; i < show.count; i++)
        resend_encoder_destroy(&show.puppets[i].encoder);
    free(show.puppets);
    grid_destroy(&show.grid);
    record_cache_destroy(&show.cache);
    world_destroy(show.world);
    return (RoomCost){each[SIMULATE_NS] * size.players,
                      (each[SIMULATE_NS] + each[REPLICATE_NS]) * size.players};
}

static void compare_sizes(Size tenth, Size whole)
{
    RoomCost small = measure(tenth), large = measure(whole);
    printf("  Ten times the room at the same density costs %.1f times as much, and its simulation "
           "%.1f.\n",
           large.whole / small.whole, large.simulating / small.simulating);
}

int main(void)
{
    printf("One room with no socket, per player and second; medians of %d seconds\n", SECONDS);
    printf(
        "  players enemies simulate, us replicate, us  bytes restating: time restating: bytes\n");
    measure((Size){16, 0, 0, false});
    compare_sizes((Size){100, 1000, 162, false}, (Size){1000, 10000, 512, false});
    printf("The same with only dodgers, among the players' bolts and their own fires\n");
    compare_sizes((Size){50, 200, 70, true}, (Size){500, 2000, 221, true});
    return 0;
}
