#include "server/sim/combat/harm.h"

#include "server/sim/combat/hazards.h"
#include "server/sim/world/combatants.h"

static Tick earlier(Tick a, Tick b)
{
    return tick_reached(a, b) ? b : a;
}

void harm_note_screen(World *world, const Player *player, uint16_t screen_tick)
{
    Combatant *combatant = combatant_of(world, player);
    Tick tick = earlier(tick_expand(screen_tick, world->tick), world->tick);
    combatant->screen_tick = tick_later(combatant->screen_tick, tick);
}

bool harm_deal(World *world, Player *player, Damage damage)
{
    const EntityState *state = &player->actor.entity->state;
    uint8_t before = state->health;
    player_hurt(world, player, damage);
    combatant_of(world, player)->tallies.harm_taken += before - state->health;
    return state->health < before;
}

/* The last tick at which the player's place on their screen is known, or must be assumed. A step
 * that is still in the queue is not in the path yet. */
static Tick known_until(const World *world, const Player *player)
{
    Tick known = combatant_of(world, player)->screen_tick;
    for (int i = 0; i < player->commands_queued; i++) {
        const Command *command =
            &player->queue[(player->commands_run + i) % COMMAND_WINDOW].command;
        if (command->type == COMMAND_STEP)
            known = earlier(known, tick_expand(command->seen_tick, world->tick));
    }
    return tick_later(known, tick_add(world->tick, -world->rules.campaign.harm_rewind_ticks));
}

static bool find_touch(World *world, Vec2 at, Fixed half_side, Tick tick, Damage *damage)
{
    Fixed search = half_side + world->largest_enemy_size / 2 +
                   world->top_speed_per_tick * ticks_since(world->tick, tick);
    GridCursor near = enemies_near(world, box_around(at, search, search));
    GRID_EACH (item, near) {
        const Enemy *enemy = pool_get(&world->enemies, item->handle);
        if (!enemy || !enemy->behaviour->hurts_on_touch || !tick_reached(tick, enemy->harmful_from))
            continue;
        Fixed reach = half_side + enemy->actor.size / 2;
        if (box_contains(box_around(at, reach, reach),
                         motion_at(motion_history_at(&enemy->actor.history, tick), tick))) {
            *damage = enemy_damage(world, enemy);
            return true;
        }
    }
    return false;
}

/* A zone is drawn on the floor, and takes whoever has their middle in it. */
static bool find_hazard(const World *world, Vec2 at, Fixed half_side, Tick tick, Damage *damage)
{
    const Rules *rules = &world->rules;
    POOL_EACH (const Hazard, hazard, &world->hazards) {
        const EntityState *state = &hazard->entity->state;
        if (hazard_touches(rules, state, at, state->kind == ENTITY_ZONE ? -HARM_MARGIN : half_side,
                           tick)) {
            int32_t amount =
                state->kind == ENTITY_CURTAIN ? rules->fire_damage : rules->enemy_damage;
            *damage = (Damage){.amount = amount, .kind = hazard->by_kind};
            return true;
        }
    }
    return false;
}

static void judge_tick(World *world, Player *player, Tick tick)
{
    Combatant *combatant = combatant_of(world, player);
    Vec2 at = motion_at(motion_history_at(&combatant->path, tick), tick);
    Fixed half_side = MAX(player->actor.size / 2 - HARM_MARGIN, 0);
    Damage damage;
    if ((find_touch(world, at, half_side, tick, &damage) ||
         find_hazard(world, at, half_side, tick, &damage)) &&
        harm_deal(world, player, damage)) {
        combatant->last_harm = tick;
        /* The safety runs on the screen's timeline too, so lag does not lengthen it. */
        player->safe_until = tick_add(tick, world->rules.player_safe_ticks);
    }
}

static void judge_until(World *world, Player *player, Tick known)
{
    Combatant *combatant = combatant_of(world, player);
    while (!tick_reached(combatant->judged, known)) {
        combatant->judged++;
        if (player_is_active(player) && tick_reached(combatant->judged, player->safe_until))
            judge_tick(world, player, combatant->judged);
    }
}

void harm_judge(World *world)
{
    POOL_EACH (Player, player, &world->players)
        judge_until(world, player, known_until(world, player));
}

void harm_settle(World *world, Player *player)
{
    judge_until(world, player, world->tick);
}
