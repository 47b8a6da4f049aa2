#include "server/sim/modes/vacancies.h"

#include "server/sim/world/projectiles.h"

/* The leaver's bullets vanish, so the next player waits until they would all have come back. */
static Tick next_shot_of(const World *world, const Player *leaver)
{
    Tick next = leaver->next_shot;
    POOL_EACH (const Projectile, bullet, &world->bullets)
        if (pool_get(&world->players, bullet->shooter) == leaver)
            next = tick_later(next, motion_end(&bullet->entity->state.motion) + 1);
    return next;
}

Vacancy vacancy_of(const World *world, const Player *leaver)
{
    return (Vacancy){
        .tile = leaver->stepper.tile,
        .step_ready = leaver->stepper.ready,
        .next_shot = next_shot_of(world, leaver),
        .safe_until = leaver->safe_until,
        .health = leaver->actor.entity->state.health,
    };
}

void vacancies_add(World *world, const Player *leaver)
{
    *(Vacancy *)pool_take(&world->vacancies) = vacancy_of(world, leaver);
}

bool vacancies_fill(World *world, Player *player)
{
    Vacancy *worst = pool_first(&world->vacancies);
    if (!worst)
        return false;
    POOL_EACH (Vacancy, vacancy, &world->vacancies)
        if (vacancy->health <= worst->health)
            worst = vacancy;

    player_respawn(world, player, worst->tile);
    player->stepper.ready = tick_later(worst->step_ready, world->tick);
    player->next_shot = worst->next_shot;
    player->safe_until = worst->safe_until;
    player->inherited = true;
    entity_change(player->actor.entity)->safe = !tick_reached(world->tick, worst->safe_until);
    player_set_health(world, player, worst->health);
    pool_return(&world->vacancies, worst);
    return true;
}

void vacancies_clear(World *world)
{
    POOL_EACH (Vacancy, vacancy, &world->vacancies)
        pool_return(&world->vacancies, vacancy);
}
