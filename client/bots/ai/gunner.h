/* Aims for a bot that plays as a team-mate. It picks a target and a weapon, leads the target,
 * and adds the delay and the error that a person would have. */
#pragma once

#include "client/bots/ai/perception.h"
#include "client/bots/ai/skill.h"
#include "common/base/rng.h"

typedef struct Gunner {
    PlayStyle style;
    Weapon weapon; /* WEAPON_NONE when there is no target */
    Threat target;
    Micros seen;      /* when the target was where it says */
    Micros on_target; /* when the cursor gets there from the last one */
    Point error;
} Gunner;

/* Chooses what to shoot, and with what. */
void gunner_choose(Gunner *gunner, const Perception *perception, const RoomState *room, Point own,
                   Rng *rng, Micros now);

/* Sets the aim and the trigger. Both ends of the shot move, so call it every frame. */
void gunner_aim(const Gunner *gunner, const Rules *rules, Point own, Controls *controls,
                Micros now);
