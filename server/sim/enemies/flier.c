#include "server/sim/enemies/flier.h"

enum { PUSH_TICKS = 8 };

void flier_follow(World *world, Enemy *enemy, Motion leg)
{
    actor_follow(world, &enemy->actor, &leg);
    enemy_wake_at(world, enemy, motion_end(&leg));
}

void flier_push(World *world, Enemy *enemy, Vec2 push)
{
    Vec2 from = actor_at(&enemy->actor, world->tick);
    Vec2 to = box_clamp(map_box(&world->map), vec2_add(from, push));
    flier_follow(world, enemy, motion_line(from, to, world->tick, PUSH_TICKS));
}

void flier_change_pace(World *world, Enemy *enemy, int32_t pace_before)
{
    const Motion *leg = motion_history_newest(&enemy->actor.history);
    Tick start = tick_later(leg->start, world->tick);
    int32_t ticks = ticks_since(motion_end(leg), start) * pace_before / enemy_pace(enemy);
    if (ticks > 0)
        flier_follow(
            world, enemy,
            motion_line(motion_at(leg, start), leg->to, start, MIN(ticks, MOTION_MAX_TICKS)));
}
