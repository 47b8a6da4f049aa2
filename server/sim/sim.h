/* The simulation's public interface, and the only header of server/sim that other code includes.
 *
 * A World is one room's game. It has no clock, no I/O, no floating point and no globals, and it
 * visits things in a fixed order, so the same description and the same calls always give the same
 * world. Changes go in through a few operations. Results come out as entities, events and queries.
 */
#pragma once

#include "common/base/pool.h"
#include "common/base/rng.h"
#include "common/campaign/status.h"
#include "common/rules/command.h"
#include "common/rules/drawn/drawn_map.h"
#include "common/rules/entity.h"
#include "common/rules/game_modes.h"
#include "common/rules/round.h"

typedef struct World World;

typedef struct WorldDesc {
    const Rules *rules; /* copied */
    uint64_t seed;
    uint32_t max_players;
    Tick first_tick;
    GameModeKind mode;
    const DrawnMap *map; /* retained; NULL generates the arenas by the rules */
    /* Room for at least this many entities, in a world that may later be given larger rules. */
    uint32_t least_entities;
    uint32_t day; /* as in world_set_day */
} WorldDesc;

/* What `least_entities` must be for a world that may later play this game. */
uint32_t world_entities_needed(GameModeKind mode, const Rules *rules, uint32_t max_players);

/* The first round starts at once. */
World *world_create(WorldDesc desc);
void world_destroy(World *world);
void world_tick(World *world);

/* Starts a round of another game, with this number. The players, their commands and the tick carry
 * on, so clients need only be sent the new rules and map. The rules and the map are as in
 * WorldDesc. */
void world_change_game(World *world, GameModeKind mode, const Rules *rules, const DrawnMap *map,
                       uint32_t round);

/* ---- Operations ---- */

/* Names a player until they are removed. Passing one after that is a broken invariant. All zeros
 * names nobody. */
typedef struct PlayerId {
    Handle handle;
} PlayerId;

static inline bool player_id_is_set(PlayerId id)
{
    return id.handle.generation != 0;
}

/* `number` is from 1, and the caller keeps it unique. Players who may be one person have the same
 * `origin`, which is 0 if it is unknown. Gives nobody if the world is full. The mode may start a
 * new round for the newcomer. */
PlayerId world_add_player(World *world, uint16_t number, uint64_t origin);
void world_remove_player(World *world, PlayerId id);

/* Queues a command, to be run when the rules allow. Gives false if the queue is full. */
bool world_queue_command(World *world, PlayerId id, Command command);

/* Drops the player's queue. Their commands count from 0 again, and so do their chambers. */
void world_reset_commands(World *world, PlayerId id);

/* A player who is away does not act, is not hunted and cannot be hurt. */
void world_set_away(World *world, PlayerId id, bool away);
void world_set_spectators(World *world, uint32_t count);

/* Today, in days from 1970. A daily run that starts from now on takes its seed from this. */
void world_set_day(World *world, uint32_t day);

/* ---- The campaign ---- */

/* The rest of this section is only for a world in which this is true. */
bool world_is_campaign(const World *world);

/* A choice that is not the player's to make just now changes nothing. */
void world_choose(World *world, PlayerId id, const Choice *choice);

/* Says that the player's screen has reached this tick, and that every command that they made before
 * it has been queued. Harm to them is judged up to there. */
void world_note_screen(World *world, PlayerId id, uint16_t screen_tick);

/* Whether new hazards also get stand-ins, for clients that do not know of hazards. */
void world_show_stand_ins(World *world, bool show);

CampaignStatus world_campaign(const World *world);
Build world_build(const World *world, PlayerId id);

/* It changes whenever the build is worth sending again. */
uint32_t world_build_revision(const World *world, PlayerId id);

/* ---- Entities ---- */

/* All that clients may know of one thing. It stays for ENTITY_LINGER_TICKS after the thing ends. */
typedef struct Entity {
    EntityState state;
    uint32_t revision; /* rises with every change to the state */
} Entity;

/* A pool of Entity. An entity's index in it is the index in its id. */
const Pool *world_entities(const World *world);

/* ---- Events ---- */

/* Something that happened in the last tick, and that the entities do not show. */
typedef struct SimEvent {
    enum { SIM_EVENT_CELL, SIM_EVENT_DOWNED } type;
    Tile tile;          /* SIM_EVENT_CELL: the tile that changed */
    uint16_t player;    /* SIM_EVENT_DOWNED: the number of the player who fell */
    uint16_t by_player; /* the number of the player who shot them, or 0 */
    int by_kind;        /* the EntityKind of what hit them */
} SimEvent;

typedef struct SimEvents {
    const SimEvent *begin, *end;
} SimEvents;

/* They are valid until the next tick. */
SimEvents world_events(const World *world);

/* ---- Queries ---- */

typedef struct PlayerInfo {
    const EntityState *state;
    Tile tile; /* where the player stands, or where their step ends */
    uint32_t score, kills, downs;
    uint8_t commands_run; /* wraps, and is also the number of the next command to run */
    uint8_t commands_queued;
    uint8_t step_waited; /* ticks that the last step stood in the queue */
    bool inherited;      /* the player joined in the state in which another had left */
} PlayerInfo;

PlayerInfo world_player(const World *world, PlayerId id);
/* Starts to bring what that needs into the cache. */
void world_prefetch_player(const World *world, PlayerId id);

/* The last tick that was simulated. */
Tick world_now(const World *world);

/* These pointers are valid, and stay up to date, for as long as the world lasts. */
const Rules *world_rules(const World *world);
const Map *world_map(const World *world);
const Round *world_round(const World *world);

/* What the arenas are loaded from, or NULL. It is valid until the game changes. */
const DrawnMap *world_drawn_map(const World *world);

/* Counts the arenas that have been loaded. A round can have several. */
uint32_t world_arena_number(const World *world);

/* Whether the world could close now without cutting anybody's game short. */
bool world_is_played_out(const World *world);

/* clang-format off */
#define WORLD_POOLS(ROW) \
    ROW(players) ROW(bullets) ROW(enemies) ROW(fires) ROW(pickups) ROW(entities) \
    ROW(hazards) ROW(legs)
/* clang-format on */

/* The pools are there for their counters. What they hold is private. */
#define WORLD_POOL_FIELD(name) const Pool *name;
typedef struct WorldStats {
    uint64_t shots_fired, shots_hit;
    WORLD_POOLS(WORLD_POOL_FIELD)
} WorldStats;
#undef WORLD_POOL_FIELD

WorldStats world_stats(const World *world);

/* A hash of everything that decides the future of the game. */
uint64_t world_hash(const World *world);
