/* Plays a scripted game of survival and one of the campaign, and prints the state hash as they go.
 * Any build must print the same. */
#include "tests/sim/support/monkey.h"
#include "tests/sim/support/stage_rules.h"

#include "common/rules/enemy_stats.h"
#include "common/rules/preset.h"
#include <inttypes.h>
#include <stdio.h>

/* Equal hashes say little about a game in which nothing happens. */
typedef struct Events {
    bool spawned[ENEMY_KIND_COUNT], killed, healed, broke_crate, downed;
} Events;

static void note_events(Events *events, const World *world)
{
    POOL_EACH (const Entity, entity, world_entities(world)) {
        if (entity_is_enemy(entity->state.kind))
            events->spawned[entity->state.kind - ENTITY_ENEMY] = true;
        events->killed |= entity->state.end == END_KILLED;
        events->healed |= entity->state.end == END_TAKEN;
    }
    for (const SimEvent *event = world_events(world).begin; event < world_events(world).end;
         event++) {
        events->downed |= event->type == SIM_EVENT_DOWNED;
        events->broke_crate |=
            event->type == SIM_EVENT_CELL && map_cell(world_map(world), event->tile) == CELL_FLOOR;
    }
}

static bool was_eventful(const Events *events, const World *world)
{
    for (int kind = 0; kind < ENEMY_KIND_COUNT; kind++)
        if (!events->spawned[kind] &&
            (world_is_campaign(world) || enemy_role(ENTITY_ENEMY + kind) == ENEMY_COMMON))
            return false;
    if (world_is_campaign(world))
        return world_stats(world).legs->taken > 0 && world_stats(world).hazards->taken > 0;
    return events->killed && events->healed && events->broke_crate && events->downed &&
           world_stats(world).fires->taken > 0 && world_round(world)->number > 1;
}

static bool play(GameModeKind mode, Rules rules, int seconds)
{
    /* The tick counter wraps half way through. */
    Tick first_tick = tick_add(0, -seconds * TICK_HZ / 2);
    World *world = world_create((WorldDesc){.rules = &rules,
                                            .seed = 1,
                                            .max_players = STAGE_PLAYERS,
                                            .first_tick = first_tick,
                                            .mode = mode});
    Rng script = {2};
    Events events = {0};
    for (int tick = 1; tick <= seconds * TICK_HZ; tick++) {
        monkeys_play(world, &script);
        world_tick(world);
        note_events(&events, world);
        if (tick % TICK_HZ == 0)
            printf("%3d s  round %" PRIu32 "  wave %2" PRIu32 "  %016" PRIx64 "\n", tick / TICK_HZ,
                   world_round(world)->number, world_round(world)->wave, world_hash(world));
    }
    bool eventful = was_eventful(&events, world);
    world_destroy(world);
    return eventful;
}

/* Weak enemies and short stages, so that random play gets through every act. */
static Rules quick_campaign(void)
{
    Rules rules = preset_rules(PRESET_CAMPAIGN);
    rules.enemy_health = 1;
    rules.bullet_damage = 100;
    rules.campaign.lives = 99;
    rules.wave_ticks = 2 * TICK_HZ;
    rules.first_wave_ticks = rules.campaign.rest_ticks = rules.campaign.pick_ticks = TICK_HZ;
    return rules;
}

int main(void)
{
    Rules rules = stage_busy_rules();
    for (int kind = 0; kind < ENEMY_KIND_COUNT; kind++)
        rules.kinds[kind].share = 1;
    bool eventful = play(MODE_SURVIVAL, rules, 120) && play(MODE_CAMPAIGN, quick_campaign(), 200);
    if (!eventful)
        fputs("The game missed some kind of event: play for longer, or change a seed.\n", stderr);
    return eventful ? EXIT_OK : EXIT_FAILED;
}
