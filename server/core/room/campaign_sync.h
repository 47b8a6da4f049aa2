/* Keeps each client's view of a campaign up to date: the stage of the run, and every player's
 * build. It also makes the choices that a version 1 client cannot, so that nobody waits for one. */
#pragma once

#include "server/core/room/members.h"

/* All zeros is ready. */
typedef struct CampaignSync {
    CampaignStatus sent;
    int32_t ticks_unsent;
} CampaignSync;

/* Both are only for a world that plays the campaign. */
void campaign_sync_send_all(const Members *members, const World *world, const Seat *seat);
/* Call it after each tick. */
void campaign_sync_publish(CampaignSync *sync, const Members *members, World *world);
