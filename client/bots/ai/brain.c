#include "client/bots/ai/brain.h"

#include "client/bots/ai/bench.h"
#include "client/bots/ai/teammate.h"

#include <stdlib.h>

const char *const behavior_names[] = {"play", "bench", "idle", "churn", NULL};

struct Brain {
    Behavior behavior;
    union {
        Teammate teammate;
        Bench bench;
    };
};

bool behavior_is_blind(Behavior behavior)
{
    return behavior != BEHAVIOR_PLAY;
}

Brain *brain_create_player(PlayStyle style, uint64_t seed)
{
    Brain *brain = allocate(1, sizeof *brain);
    brain->behavior = BEHAVIOR_PLAY;
    teammate_init(&brain->teammate, seed, style);
    return brain;
}

Brain *brain_create(Behavior behavior, uint64_t seed)
{
    if (behavior == BEHAVIOR_PLAY)
        return brain_create_player((PlayStyle){.skill = SKILL_AVERAGE}, seed);
    Brain *brain = allocate(1, sizeof *brain);
    brain->behavior = behavior;
    if (behavior != BEHAVIOR_IDLE)
        bench_init(&brain->bench, seed);
    return brain;
}

void brain_destroy(Brain *brain)
{
    free(brain);
}

Controls brain_think(Brain *brain, Client *client, Micros now)
{
    switch (brain->behavior) {
    case BEHAVIOR_PLAY:
        return teammate_think(&brain->teammate, client, now);
    case BEHAVIOR_BENCH:
    case BEHAVIOR_CHURN:
        return bench_think(&brain->bench, client, now);
    case BEHAVIOR_IDLE:
        break;
    }
    return CONTROLS_IDLE;
}
