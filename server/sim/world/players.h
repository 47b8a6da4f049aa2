/* Players: their commands, their health and their score. */
#pragma once

#include "common/rules/command.h"
#include "server/sim/world/actor.h"

typedef struct Player {
    Actor actor;
    Stepper stepper;
    uint32_t score, kills, downs;
    int32_t bullets_flying;
    Tick next_shot, safe_until;
    int32_t awaited_ticks; /* for which this round would have ended, had it not been away */

    uint8_t commands_run; /* wraps; it is also the number of the next command */
    uint8_t commands_queued;
    uint8_t step_waited; /* ticks that the last step stood in the queue */
    struct QueuedCommand {
        Command command;
        Tick first_chance;
    } queue[COMMAND_WINDOW];
} Player;

/* `number` is from 1 and is the caller's to keep unique. NULL if the world is full. */
Player *player_add(World *world, uint16_t number);
void player_remove(World *world, Player *player);

static inline uint16_t player_number(const Player *player)
{
    return player->actor.entity->state.player;
}

/* Standing and connected: only such a player acts, is hunted and can be hit. */
static inline bool player_is_active(const Player *player)
{
    const EntityState *state = &player->actor.entity->state;
    return state->health > 0 && !state->away;
}

/* Gives false when the queue is full. */
bool player_command(World *world, Player *player, Command command);

/* Drops the queue, and numbers commands from 0 again. */
void player_forget_commands(Player *player);

void player_set_away(World *world, Player *player, bool away);
void player_hurt(World *world, Player *player, Damage damage);

/* Back at full health, on free floor near a tile. */
void player_respawn(World *world, Player *player, Tile near, int32_t radius);

/* As at the start of a round. */
void player_restart(World *world, Player *player);

/* A random active player, or NULL. */
Player *players_pick(World *world);

/* The nearest active player within a distance, or NULL. */
Player *players_nearest(World *world, Vec2 point, Fixed within);

void players_run_commands(World *world);
