/* Players as the world knows them: where they stand, their health, and their tallies. The game mode
 * decides where they appear and what they score. */
#pragma once

#include "server/sim/world/actor.h"

typedef struct Player {
    Actor actor;
    Stepper stepper;
    uint32_t score, kills, downs;
    int32_t bullets_flying;
    Tick next_shot, safe_until;
    bool inherited;          /* it took over a vacancy when it joined */
    uint8_t health_withheld; /* until the next wave, for what its origin owed */
    uint64_t origin;

    uint8_t commands_run; /* wraps; it is also the number of the next command */
    uint8_t commands_queued;
    uint8_t step_waited; /* ticks that the last step stood in the queue */
    struct QueuedCommand {
        Command command;
        Tick first_chance;
    } queue[COMMAND_WINDOW];
} Player;

static inline uint16_t player_number(const Player *player)
{
    return player->actor.entity->state.player;
}

/* Only a player who is standing and not away acts, is hunted and can be hit. */
static inline bool player_is_active(const Player *player)
{
    const EntityState *state = &player->actor.entity->state;
    return state->health > 0 && !state->away;
}

/* Gives a player who is nowhere yet, or NULL if the world is full. */
Player *player_create(World *world, uint16_t number);
void player_destroy(World *world, Player *player);

/* Puts the player on a tile, at full health and safe for a while. */
void player_respawn(World *world, Player *player, Tile tile);

/* Changes the health without counting a hit or a down. */
void player_set_health(World *world, Player *player, uint8_t health);

void player_set_away(World *world, Player *player, bool away);
void player_hurt(World *world, Player *player, Damage damage);

/* Gives a random active player, or NULL. */
Player *players_pick(World *world);

/* Gives the nearest active player within a distance, or NULL. */
Player *players_nearest(World *world, Vec2 point, Fixed within);
