/* A shielder is a walker behind a shield, so only a lob or a shot from behind can hurt it. It keeps
 * the shield toward the nearest player, but is slow to turn. Nothing pushes it back. */
#include "common/campaign/angle.h"
#include "server/sim/enemies/behaviours.h"
#include "server/sim/enemies/walker.h"
#include "server/sim/world/players.h"

/* A turn takes longer than the longest rewind, so one earlier facing is enough to remember. */
enum { SPEED_PERCENT = 70, TURN_TICKS = TICK_HZ, SIGHT = 32 * FIXED_ONE };
_Static_assert((int)TURN_TICKS > RULES_MAX_REWIND_TICKS, "a rewound shot sees at most one turn");

typedef struct Shielder {
    Walker walker;
    Tick turned;
    Direction faced; /* before that */
} Shielder;

static void face_player(World *world, Enemy *enemy, Vec2 at)
{
    Shielder *shielder = enemy_state(enemy);
    const Player *player = players_nearest(world, at, SIGHT);
    if (!player)
        return;
    EnemyDetail detail = enemy_detail_of(enemy);
    shielder->faced = detail.facing;
    shielder->turned = world->tick;
    detail.facing = direction_nearest(vec2_sub(actor_at(&player->actor, world->tick), at));
    enemy_show(enemy, detail);
}

static Motion start(World *world, Enemy *enemy, Tile tile)
{
    ((Shielder *)enemy_state(enemy))->turned = world->tick;
    face_player(world, enemy, tile_centre(tile));
    return walker_start(world, enemy, tile);
}

static void think(World *world, Enemy *enemy)
{
    const Shielder *shielder = enemy_state(enemy);
    if (ticks_since(world->tick, shielder->turned) >= TURN_TICKS)
        face_player(world, enemy, actor_at(&enemy->actor, world->tick));
    walker_think(world, enemy, SPEED_PERCENT);
}

static Direction shield(const Enemy *enemy, Tick tick)
{
    const Shielder *shielder = enemy_state((Enemy *)enemy);
    return tick_reached(tick, shielder->turned) ? enemy_detail_of(enemy).facing : shielder->faced;
}

static void hash_state(const void *state, Hash *hash)
{
    const Shielder *shielder = state;
    walker_hash(state, hash);
    HASH(hash, shielder->turned, shielder->faced);
}

const EnemyBehaviour shielder_behaviour = {
    .kind = ENEMY_SHIELDER,
    .state_size = sizeof(Shielder),
    .start = start,
    .think = think,
    .shield = shield,
    .hash = hash_state,
};
