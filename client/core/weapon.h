/* The client's own shots, fired at once and merged with the server's records when those come.
 *
 * A shot starts at the drawn time and flies among the things on the screen. The server rewinds its
 * targets to that same time, so the two agree on what it meets. The shot is seen to stop there, but
 * only the server deals damage. */
#pragma once

#include "client/core/scene.h"
#include "client/core/walk.h"

enum { WEAPON_MAX_SHOTS = 64 };

typedef struct OwnShot {
    Motion flight; /* on the drawing clock */
    double stops;  /* ticks into the flight at which it is seen to end */
    double fired;  /* on the prediction clock */
    Point error;   /* left to fade after a merge */
    Tick swept;    /* contacts are known up to here */
    Tick run_tick; /* of the snapshot that showed its command as run */
    EntityKind kind;
    EntityEnd end;
    uint8_t command;
    bool run, confirmed, returned, told;
} OwnShot;

typedef struct Weapon {
    Trigger click;
    Point click_aim;
    double next_shot, next_repeat; /* on the prediction clock */
    uint64_t fired, hits;
    uint32_t count;
    OwnShot shots[WEAPON_MAX_SHOTS];
} Weapon;

/* What a weapon works with in one update. */
typedef struct Surroundings {
    const Lobby *lobby;
    const Walk *walk;
    const Scene *scene; /* NULL to leave contacts to the server */
    const Listener *listener;
    double drawn;
} Surroundings;

void weapon_reset(Weapon *weapon);

/* Bullets that are not in flight. */
int weapon_bullets(const Weapon *weapon, const Rules *rules, const Walk *walk);

void weapon_pull(Weapon *weapon, const Controls *controls, Surroundings around, Outbox *outbox,
                 Micros due);
void weapon_advance(Weapon *weapon, Surroundings around, double elapsed_ticks);

/* After the outbox has dropped the commands that this snapshot confirms. */
void weapon_reconcile(Weapon *weapon, ReplicaView view, Surroundings around, const Outbox *outbox);

/* Gives false for a shot that is no longer drawn. */
bool weapon_sight(const OwnShot *shot, Surroundings around, Sight *sight);
