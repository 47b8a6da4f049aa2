/* One thing to draw, as it is at the drawn time. The window and the bots see the world as a list of
 * these, whether each one was interpolated or predicted. */
#pragma once

#include "client/core/session/event.h"

/* A client's own shots are drawn before the server has given them ids. They keep this flag, over
 * the number of their command, for their whole flight. */
#define RENDER_ID_OWN_SHOT (UINT32_C(1) << 31)

typedef struct RenderEntity {
    uint32_t id; /* the same for as long as it is the same thing */
    int kind;    /* EntityKind */
    Point at;    /* where it is drawn and where it hits; a lob's shadow is `height` below */
    double height;
    Point velocity;  /* units per second */
    Point goal;      /* where its motion ends: a fire's marked tile */
    double progress; /* along that motion, from 0 to 1 */
    uint32_t player; /* a player's number, or a shot's shooter */
    int health;      /* a player with none is down */
    bool safe, away;
    bool own; /* the client's own player or shot, which is predicted */
    /* Seconds until its motion starts and ends. Each is 0 once that has happened. */
    double starts_in, ends_in;
    uint32_t detail; /* common/campaign/details.h */
    /* Each orb or fire of a hazard is drawn by itself, with the hazard's kind. Only those and zones
     * have a radius and a windup, which goes from 0 to 1 during the warning. */
    double radius, windup;
} RenderEntity;

typedef struct RenderEntities {
    const RenderEntity *items;
    size_t count;
} RenderEntities;
