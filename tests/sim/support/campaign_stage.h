/* Sets up small scenes in a world that plays the campaign. */
#pragma once

#include "server/sim/world/combatants.h"
#include "tests/sim/support/stage.h"

/* A bullet takes this much, so that damage reads as a percentage. */
enum { DUMMY_HEALTH = 10000, PLAIN_DAMAGE = 100 };

/* An open arena whose first wave never comes. Nothing is knocked back, and harm is judged at once.
 */
Rules campaign_stage_rules(void);
World *campaign_stage_world(Rules rules, uint64_t seed);

/* A patroller with DUMMY_HEALTH that never moves. */
Enemy *stage_dummy(World *world, int x, int y);

static inline int32_t stage_damage_taken(const Enemy *dummy)
{
    return DUMMY_HEALTH - dummy->health;
}

/* Raises an upgrade by a level on all of a player's bullets. */
void stage_upgrade(World *world, const Player *player, Upgrade upgrade);

/* Fires one shot, and runs until every leg of it is over and its bullet is back. */
void stage_volley(World *world, Player *player, Weapon weapon, double x, double y);

/* Runs until the stage comes, killing every enemy as it appears. Gives the ticks that it took. */
int32_t stage_win_until(World *world, CampaignStage stage);

static inline PlayerId stage_id(const Player *player)
{
    return (PlayerId){pool_handle(player)};
}
