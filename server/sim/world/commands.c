#include "server/sim/world/commands.h"

#include "server/sim/world/combatants.h"
#include "server/sim/world/crates.h"
#include "server/sim/world/projectiles.h"

bool player_command(World *world, Player *player, Command command)
{
    if (player->commands_queued == COMMAND_WINDOW)
        return false;
    int slot = (player->commands_run + player->commands_queued++) % COMMAND_WINDOW;
    player->queue[slot] = (struct QueuedCommand){command, world->tick + 1};
    return true;
}

void player_forget_commands(Player *player)
{
    player->commands_run = player->commands_queued = player->step_waited = 0;
}

static bool run_step(World *world, Player *player, const struct QueuedCommand *queued)
{
    Stepper *stepper = &player->stepper;
    if (!tick_reached(world->tick, stepper->ready))
        return false;
    Direction direction = (Direction)queued->command.direction;
    Blocker blocker;
    Tile from = stepper->tile;
    if (queued->command.type == COMMAND_CHOP) {
        blocker = step_cast(world_terrain(world), stepper->tile, direction,
                            world->rules.player_blocked_by);
        stepper_pause(stepper, world->rules.player_chop_ticks, world->tick);
    } else {
        blocker = stepper_step_player(stepper, world_terrain(world), &world->rules, direction,
                                      world->tick);
    }
    if (world->combatants && !tile_equal(from, stepper->tile))
        combatant_note_step(combatant_of(world, player), world, stepper, from,
                            queued->command.seen_tick);
    if (blocker.layer == LAYER_CRATES)
        crate_chop(world, blocker.tile);
    actor_hold_tile(world, &player->actor, stepper->tile);
    actor_follow(world, &player->actor, &stepper->motion);
    player->step_waited = (uint8_t)MIN(ticks_since(world->tick, queued->first_chance), UINT8_MAX);
    return true;
}

/* A shot leaves from the point of the step at which it was asked for, so it starts where the
 * shooter saw it start, however the network spaced the two commands. That point is on the server's
 * own record of the player, and no older than the longest rewind. */
static bool run_shot(World *world, Player *player, const Command *command)
{
    const Rules *rules = &world->rules;
    const Stepper *stepper = &player->stepper;
    int32_t step_length = ticks_since(stepper->ready, stepper->began);
    Tick asked = tick_add(stepper->began, MIN(command->into_step, step_length));
    if (!tick_reached(world->tick, asked) || !tick_reached(world->tick, player->next_shot))
        return false;
    if (player->bullets_flying >= rules->player_bullets)
        return true;

    Tick left =
        tick_add(world->tick, -MIN(ticks_since(world->tick, asked), rules->max_rewind_ticks));
    int32_t behind = ticks_since(world->tick, tick_expand(command->seen_tick, world->tick));
    Shot shot = {
        .weapon = command->weapon,
        .from = motion_at(motion_history_at(&player->actor.history, left), left),
        .target = command->target,
        .rewind_ticks = CLAMP(behind, 0, rules->max_rewind_ticks),
    };
    if (world->combatants &&
        !combatant_take_bullet(combatant_of(world, player), world, shot.weapon, &shot.detail))
        return true;
    if (bullet_fire(world, player, shot))
        player->next_shot = tick_add(world->tick, rules->shot_gap_ticks);
    return true;
}

/* Gives false if the command must wait. */
static bool run(World *world, Player *player, const struct QueuedCommand *queued)
{
    if (!player_is_active(player))
        return true;
    if (queued->command.type == COMMAND_SHOT)
        return run_shot(world, player, &queued->command);
    return run_step(world, player, queued);
}

void players_run_commands(World *world)
{
    POOL_EACH (Player, player, &world->players) {
        while (player->commands_queued > 0 &&
               run(world, player, &player->queue[player->commands_run % COMMAND_WINDOW])) {
            player->commands_run++;
            player->commands_queued--;
        }
        stepper_settle(&player->stepper, world->tick);
        actor_follow(world, &player->actor, &player->stepper.motion);
        if (player->actor.entity->state.safe && tick_reached(world->tick, player->safe_until))
            entity_change(player->actor.entity)->safe = false;
    }
}
