/* The campaign: twenty waves in four acts, with a boss at the end of each and upgrades on the way.
 * These are its operations and queries beyond those of any mode. docs/gameplay.md explains it. */
#pragma once

#include "server/sim/world/players.h"

CampaignStatus campaign_status(const World *world);
void campaign_choose(World *world, const Player *player, const Choice *choice);
