#include "server/sim/campaign/revives.h"

#include "common/campaign/details.h"

enum { WIPE_TICKS = 2 * TICK_HZ, WIPE_SAFETY_TICKS = 2 * TICK_HZ };

static Player *helper_of(World *world, const Player *downed)
{
    return players_nearest(world, tile_centre(downed->stepper.tile), REVIVE_REACH);
}

/* Progress drains as fast as it grows, so stepping away to dodge does not lose all of it. */
static void help(World *world, Player *downed)
{
    const CampaignRules *rules = &world->rules.campaign;
    int32_t *ticks = &combatant_of(world, downed)->revive_ticks;
    const Player *helper = helper_of(world, downed);
    *ticks = MAX(*ticks + (helper ? 1 : -1), 0);
    if (!helper || *ticks < rules->revive_ticks)
        return;
    player_respawn(world, downed, downed->stepper.tile);
    player_set_health(world, downed,
                      (uint8_t)MIN(rules->revive_health, world->rules.player_health));
    combatant_of(world, helper)->tallies.revives++;
}

static void show_progress(World *world, Player *player)
{
    uint32_t steps = (uint32_t)(combatant_of(world, player)->revive_ticks * REVIVE_STEPS /
                                world->rules.campaign.revive_ticks);
    if (player->actor.entity->state.detail != steps)
        entity_change(player->actor.entity)->detail = steps;
}

static bool is_down(const Player *player)
{
    return player->actor.entity->state.health == 0;
}

bool revives_update(World *world, TeamCount team)
{
    Campaign *campaign = campaign_of(world);
    POOL_EACH (Player, player, &world->players) {
        if (is_down(player))
            help(world, player);
        show_progress(world, player);
    }
    bool beaten = team_is_beaten(world, team, &campaign->awaited_ticks);
    campaign->wiped_ticks = beaten ? campaign->wiped_ticks + 1 : 0;
    if (campaign->wiped_ticks < WIPE_TICKS)
        return true;
    if (campaign->status.lives == 0)
        return false;
    campaign->status.lives--;
    POOL_EACH (Player, player, &world->players) {
        if (!is_down(player))
            continue;
        team_bring_back(world, player);
        player->safe_until = tick_add(player->safe_until, WIPE_SAFETY_TICKS);
        entity_change(player->actor.entity)->safe = true;
    }
    return true;
}

/* No life is spent on someone who is away, and may never come back. */
void revives_spend_lives(World *world)
{
    CampaignStatus *status = &campaign_of(world)->status;
    POOL_EACH (Player, player, &world->players) {
        if (status->lives > 0 && is_down(player) && !player->actor.entity->state.away) {
            status->lives--;
            team_bring_back(world, player);
        }
    }
}
