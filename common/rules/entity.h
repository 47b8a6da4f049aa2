/* An entity is all that a client can know about one thing in the world: its kind, its motion, its
 * health and how it ended. Snapshots carry entities, each as one record. */
#pragma once

#include "common/rules/enemy_kinds.h"
#include "common/rules/motion.h"
#include "common/rules/weapons.h"

/* The kinds of shots are in the table of weapons. */
typedef enum EntityKind {
    ENTITY_PLAYER = 0,
    ENTITY_FIRE = 3,
    ENTITY_PICKUP = 4,
    /* The campaign's. A version 1 client must never be sent these. */
    ENTITY_VOLLEY = 6, /* this and the next two are in common/campaign/hazard.h */
    ENTITY_CURTAIN = 7,
    ENTITY_ZONE = 8,
    ENTITY_MARKER = 9,
    ENTITY_ENEMY = 16, /* plus the EnemyKind */
} EntityKind;

/* Why a thing ended. A shot or a fire that just arrives has no end: its motion says when. */
typedef enum EntityEnd {
    END_NONE,
    END_HIT,     /* a shot or a fire met a player or an enemy */
    END_BLOCKED, /* it met a wall or a crate */
    END_KILLED,
    END_TAKEN,
    END_VANISHED,
} EntityEnd;

enum {
    /* An id is a slot's index and then the low bits of its generation. */
    ENTITY_GENERATION_BITS = 4,
    ENTITY_MAX_COUNT = 65535,
    /* An ended thing stays in snapshots this long, so that loss cannot hide its end. */
    ENTITY_LINGER_TICKS = 18,
    ENTITY_HURTS_WRAP = 8,
    ENTITY_LIFE_WRAP = 4,
    END_EARLY_STEPS = 16,
    ENTITY_MAX_DETAIL = (1 << 28) - 1,
};

typedef struct EntityState {
    Motion motion;
    uint32_t id;
    uint32_t detail; /* 0 outside the campaign: common/campaign/details.h */
    Tick end_tick;
    uint16_t player; /* the number of the player it is, or was fired, killed or taken by; or 0 */
    uint8_t kind;    /* EntityKind */
    uint8_t end;     /* EntityEnd */
    uint8_t early;   /* it ended this many sixteenths of a tick before end_tick */
    uint8_t command; /* shots: the number of the command that fired it */
    uint8_t health;  /* a player with none is down */
    uint8_t hurts;   /* counts hits taken, so that none is missed between two snapshots */
    uint8_t life;    /* counts a player's respawns */
    bool safe;       /* a player who cannot be hurt just now */
    bool away;       /* a player whose connection is lost */
} EntityState;

static inline uint32_t entity_index(uint32_t id)
{
    return id >> ENTITY_GENERATION_BITS;
}

static inline bool entity_is_shot(int kind)
{
    return weapon_of_entity(kind) != WEAPON_NONE;
}

/* Shots and fire: they are over when their motion is. */
static inline bool entity_is_projectile(int kind)
{
    return entity_is_shot(kind) || kind == ENTITY_FIRE;
}

static inline bool entity_is_hazard(int kind)
{
    return kind >= ENTITY_VOLLEY && kind <= ENTITY_ZONE;
}

/* A version 1 client is shown each part of a hazard as a fire, which has a detail to mark it. */
static inline bool entity_is_stand_in(const EntityState *state)
{
    return state->kind == ENTITY_FIRE && state->detail != 0;
}

static inline bool entity_is_enemy(int kind)
{
    return kind >= ENTITY_ENEMY;
}

/* The point that decides who has the entity in view. Falling fire is seen both where it is and
 * where it will land, so it counts as half way between. */
static inline Vec2 entity_view_point(const EntityState *state, Tick tick)
{
    Vec2 at = motion_at(&state->motion, state->end == END_NONE ? tick : state->end_tick);
    if (state->kind == ENTITY_FIRE)
        at.y = (at.y + state->motion.to.y) / 2;
    return at;
}

/* "bolt", "chaser"; "enemy" or "thing" for a kind from a later release. */
const char *entity_kind_name(int kind);
