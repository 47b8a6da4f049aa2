/* Makes and ends the hazards of common/campaign/hazard.h. harm.h decides whom they hurt. When the
 * pool is empty an attack does not happen, so a warning that has been shown is never false. */
#pragma once

#include "common/campaign/hazard.h"
#include "server/sim/world/enemies.h"

typedef struct Hazard {
    Entity *entity;
    Handle owner; /* a zone is called off if this enemy dies before it strikes */
    int by_kind;  /* the EntityKind that gets the blame */
} Hazard;

/* What a version 1 client sees of one part. It hurts nobody. */
typedef struct StandIn {
    Entity *entity;
    Handle hazard;
} StandIn;

typedef struct VolleyDesc {
    Vec2 toward; /* the way that its middle goes */
    int32_t count;
    int32_t spacing; /* an angle; 0 makes a whole ring */
    Fixed speed;
    int32_t warning_ticks;
} VolleyDesc;

typedef struct CurtainDesc {
    Vec2 from; /* of the leftmost fire */
    Fixed fall, speed;
    int32_t count;
    int32_t run; /* fires between two gaps */
    int32_t warning_ticks;
} CurtainDesc;

/* A volley leaves from where the enemy is now. */
void hazard_volley(World *world, const Enemy *owner, VolleyDesc desc);
void hazard_curtain(World *world, const Enemy *owner, CurtainDesc desc);
void hazard_zone(World *world, const Enemy *owner, Vec2 centre, Fixed radius,
                 int32_t warning_ticks);

void hazards_expire(World *world);
void hazards_clear(World *world);
