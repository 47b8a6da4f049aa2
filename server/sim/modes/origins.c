#include "server/sim/modes/origins.h"

#include "server/sim/modes/vacancies.h"

static Origin *origin_of(World *world, const Player *player)
{
    POOL_EACH (Origin, origin, &world->origins)
        if (origin->key == player->origin)
            return origin;
    Origin *origin = pool_take(&world->origins);
    *origin =
        (Origin){.key = player->origin, .next_safety = world->tick, .newest_joined = world->tick};
    return origin;
}

static bool has_recent_join(const World *world, const Origin *origin)
{
    return ticks_since(world->tick, origin->newest_joined) < world->rules.wave_ticks;
}

void origins_note_leave(World *world, const Player *leaver)
{
    if (!leaver->origin)
        return;
    Origin *origin = origin_of(world, leaver);
    Vacancy left = vacancy_of(world, leaver);
    origin->health = origin->owes ? MIN(origin->health, left.health) : left.health;
    origin->next_shot =
        origin->owes ? tick_later(origin->next_shot, left.next_shot) : left.next_shot;
    origin->owes = true;

    /* Joining before leaving must not reload either. */
    Player *newest = pool_get(&world->players, origin->newest);
    if (newest && has_recent_join(world, origin))
        newest->next_shot = tick_later(newest->next_shot, left.next_shot);
}

static void limit_safety(World *world, Origin *origin, Player *player)
{
    if (!player->actor.entity->state.safe)
        return;
    if (origin->owes || !tick_reached(world->tick, origin->next_safety)) {
        player->safe_until = world->tick;
        entity_change(player->actor.entity)->safe = false;
    } else {
        origin->next_safety = tick_add(player->safe_until, world->rules.wave_ticks);
    }
}

void origins_note_join(World *world, Player *player)
{
    if (!player->origin)
        return;
    Origin *origin = origin_of(world, player);
    origin->newest = pool_handle(player);
    origin->newest_joined = world->tick;
    limit_safety(world, origin, player);
    if (!origin->owes)
        return;
    player->next_shot = tick_later(player->next_shot, origin->next_shot);
    uint8_t health = player->actor.entity->state.health;
    if (health > origin->health) {
        player->health_withheld = (uint8_t)(health - origin->health);
        player_set_health(world, player, origin->health);
    }
}

void origins_forgive(World *world)
{
    POOL_EACH (Origin, origin, &world->origins) {
        origin->owes = false;
        if (tick_reached(world->tick, origin->next_safety) && !has_recent_join(world, origin))
            pool_return(&world->origins, origin);
    }
    POOL_EACH (Player, player, &world->players) {
        int32_t health = player->actor.entity->state.health;
        if (health > 0 && player->health_withheld > 0)
            player_set_health(
                world, player,
                (uint8_t)MIN(health + player->health_withheld, world->rules.player_health));
        player->health_withheld = 0;
    }
}
