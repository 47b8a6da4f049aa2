#include "client/bots/ai/bench.h"

enum {
    FRAMES_PER_ACTION = TICK_HZ / 2,
    /* Coprime with those 30 frames, and near their golden section: any run of consecutive seeds
     * is spread evenly over them. */
    PHASE_STRIDE = 19,
    AIM_REACH = 10,
};

void bench_init(Bench *bench, uint64_t seed)
{
    *bench = (Bench){
        .rng = {seed},
        .phase = (int32_t)(seed % FRAMES_PER_ACTION * PHASE_STRIDE % FRAMES_PER_ACTION),
        .next_action = NEVER,
        .held = DIRECTION_NONE,
    };
}

static double near(Rng *rng, double centre)
{
    return centre + (2 * rng_fraction(rng) - 1) * AIM_REACH;
}

Controls bench_think(Bench *bench, const Client *client, Micros now)
{
    static const Direction four[] = {DIRECTION_EAST, DIRECTION_SOUTH, DIRECTION_WEST,
                                     DIRECTION_NORTH};
    Controls controls = CONTROLS_IDLE;
    if (client_status(client)->phase != CLIENT_PLAYING) {
        bench->next_action = NEVER;
        return controls;
    }
    /* The schedule starts on a frame. Otherwise an action could fall due just after a frame, and
     * its wait for the next would be counted as the server's latency. */
    if (bench->next_action == NEVER && bench->phase++ % FRAMES_PER_ACTION == 0)
        bench->next_action = now;
    if (now >= bench->next_action) {
        Point own = client_own_player(client).at;
        bench->held = four[rng_between(&bench->rng, 0, 3)];
        controls.clicked = WEAPON_BOLT;
        controls.aim.x = near(&bench->rng, own.x);
        controls.aim.y = near(&bench->rng, own.y);
        controls.due = bench->next_action;
        bench->next_action += ticks_to_micros(FRAMES_PER_ACTION);
    }
    controls.held = bench->held;
    return controls;
}
