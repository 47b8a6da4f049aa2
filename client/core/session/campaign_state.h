/* What a client knows of its room's campaign: the stage of the run, and each player's build. */
#pragma once

#include "client/core/session/event.h"
#include "common/campaign/status.h"

typedef struct CampaignState {
    bool exists; /* the room plays the campaign just now */
    CampaignStatus status;
    Build *builds; /* by number, once any has come */
} CampaignState;

void campaign_state_destroy(CampaignState *campaign);
/* The room has begun another game, or the connection is a new one. */
void campaign_state_clear(CampaignState *campaign);
void campaign_state_take_status(CampaignState *campaign, const CampaignStatus *status,
                                const Listener *listener);
void campaign_state_take_build(CampaignState *campaign, const Build *build,
                               const Listener *listener);

/* A player whose build has not come has plain bullets and no offer. */
const Build *campaign_state_build(const CampaignState *campaign, uint32_t number);
