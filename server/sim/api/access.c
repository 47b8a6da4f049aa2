/* The operations and queries of sim.h. */
#include "server/sim/campaign/builds.h"
#include "server/sim/campaign/campaign.h"
#include "server/sim/combat/harm.h"
#include "server/sim/modes/modes.h"
#include "server/sim/world/commands.h"
#include "server/sim/world/game_mode.h"
#include "server/sim/world/projectiles.h"

static Player *player_of(const World *world, PlayerId id)
{
    Player *player = pool_get(&world->players, id.handle);
    ASSERT(player);
    return player;
}

PlayerId world_add_player(World *world, uint16_t number, uint64_t origin)
{
    Player *player = player_create(world, number);
    if (!player)
        return (PlayerId){0};
    player->origin = origin;
    world->mode->join(world, player);
    return (PlayerId){pool_handle(player)};
}

void world_remove_player(World *world, PlayerId id)
{
    Player *player = player_of(world, id);
    if (world->combatants)
        harm_settle(world, player);
    if (world->mode->leave)
        world->mode->leave(world, player);
    /* The pool holds only enough bullets for each place, and the next player will need these. */
    bullets_withdraw(world, player);
    player_destroy(world, player);
}

bool world_queue_command(World *world, PlayerId id, Command command)
{
    return player_command(world, player_of(world, id), command);
}

void world_reset_commands(World *world, PlayerId id)
{
    Player *player = player_of(world, id);
    player_forget_commands(player);
    if (world->combatants)
        combatant_of(world, player)->next_chamber = 0;
}

void world_set_away(World *world, PlayerId id, bool away)
{
    player_set_away(world, player_of(world, id), away);
}

void world_set_spectators(World *world, uint32_t count)
{
    world->spectators = count;
}

void world_set_day(World *world, uint32_t day)
{
    world->day = day;
}

bool world_is_campaign(const World *world)
{
    return world->mode == &campaign_mode;
}

void world_choose(World *world, PlayerId id, const Choice *choice)
{
    campaign_choose(world, player_of(world, id), choice);
}

void world_note_screen(World *world, PlayerId id, uint16_t screen_tick)
{
    harm_note_screen(world, player_of(world, id), screen_tick);
}

void world_show_stand_ins(World *world, bool show)
{
    world->shows_stand_ins = show;
}

CampaignStatus world_campaign(const World *world)
{
    return campaign_status(world);
}

Build world_build(const World *world, PlayerId id)
{
    return builds_describe(world, player_of(world, id));
}

uint32_t world_build_revision(const World *world, PlayerId id)
{
    return combatant_of(world, player_of(world, id))->revision;
}

const Pool *world_entities(const World *world)
{
    return &world->entities.pool;
}

SimEvents world_events(const World *world)
{
    return (SimEvents){world->events, world->events + world->event_count};
}

PlayerInfo world_player(const World *world, PlayerId id)
{
    const Player *player = player_of(world, id);
    return (PlayerInfo){
        .state = &player->actor.entity->state,
        .tile = player->stepper.tile,
        .score = player->score,
        .kills = player->kills,
        .downs = player->downs,
        .commands_run = player->commands_run,
        .commands_queued = player->commands_queued,
        .step_waited = player->step_waited,
        .inherited = player->inherited,
    };
}

void world_prefetch_player(const World *world, PlayerId id)
{
    const Player *player = pool_place(&world->players, id.handle.index);
    prefetch((const PoolSlot *)player - 1, sizeof(PoolSlot) + offsetof(Actor, history));
    prefetch(&player->stepper, offsetof(Player, queue) - offsetof(Player, stepper));
}

Tick world_now(const World *world)
{
    return world->tick;
}

const Rules *world_rules(const World *world)
{
    return &world->rules;
}

const Map *world_map(const World *world)
{
    return &world->map;
}

const Round *world_round(const World *world)
{
    return &world->round;
}

const DrawnMap *world_drawn_map(const World *world)
{
    return world->arenas.drawn;
}

uint32_t world_arena_number(const World *world)
{
    return world->arena_number;
}

/* Players get to read the last scoreboard, but not to see a new round begin. */
bool world_is_played_out(const World *world)
{
    enum { LAST_MOMENT_TICKS = TICK_HZ / 2 };
    return world->players.live == 0 ||
           (world->round.phase == ROUND_OVER &&
            ticks_since(world->round.next_tick, world->tick) <= LAST_MOMENT_TICKS);
}

WorldStats world_stats(const World *world)
{
    return (WorldStats){
        .shots_fired = world->shots_fired,
        .shots_hit = world->shots_hit,
        .players = &world->players,
        .bullets = &world->bullets,
        .enemies = &world->enemies,
        .fires = &world->fires,
        .pickups = &world->pickups,
        .entities = &world->entities.pool,
        .hazards = &world->hazards,
        .legs = &world->legs,
    };
}
