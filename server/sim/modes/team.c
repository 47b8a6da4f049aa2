#include "server/sim/modes/team.h"

#include "server/sim/world/spawn_points.h"

enum { RETURN_RADIUS_TILES = 3, LONGEST_AWAITED_TICKS = 40 * TICK_HZ };

TeamCount team_count(const World *world)
{
    TeamCount team = {0};
    POOL_EACH (const Player, player, &world->players) {
        const EntityState *state = &player->actor.entity->state;
        team.standing += !state->away && state->health > 0;
        team.down += !state->away && state->health == 0;
    }
    return team;
}

bool team_is_beaten(const World *world, TeamCount team, int32_t *awaited_ticks)
{
    if (team.down == 0 || team.standing > 0)
        return false;
    POOL_EACH (const Player, player, &world->players)
        if (player->actor.entity->state.health > 0)
            return (*awaited_ticks)++ >= LONGEST_AWAITED_TICKS;
    return true;
}

void team_bring_back(World *world, Player *player)
{
    const Player *mate = players_pick(world);
    Tile near = (mate ? mate : player)->stepper.tile;
    player_respawn(world, player,
                   !mate && world->arenas.drawn
                       ? spawn_point_at_start(world, RETURN_RADIUS_TILES)
                       : spawn_point_for_player(world, near, RETURN_RADIUS_TILES));
}
