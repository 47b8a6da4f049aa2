#include "client/core/session/campaign_state.h"

#include "common/base/base.h"

#include <stdlib.h>
#include <string.h>

/* Spectators have numbers too. */
enum { BUILD_SLOTS = 2 * CAMPAIGN_MAX_PLAYERS + 1 };

void campaign_state_destroy(CampaignState *campaign)
{
    free(campaign->builds);
}

void campaign_state_clear(CampaignState *campaign)
{
    *campaign = (CampaignState){.builds = campaign->builds};
    if (campaign->builds)
        memset(campaign->builds, 0, BUILD_SLOTS * sizeof(Build));
}

void campaign_state_take_status(CampaignState *campaign, const CampaignStatus *status,
                                const Listener *listener)
{
    CampaignStatus old = campaign->status;
    bool existed = campaign->exists;
    campaign->exists = true;
    campaign->status = *status;
    if (!existed || status->stage != old.stage)
        listener_emit(listener, (Event){.type = EVENT_STAGE, .count = status->stage});
    if (existed && status->lives < old.lives && status->seconds >= old.seconds)
        listener_emit(listener, (Event){.type = EVENT_LIFE_SPENT, .count = status->lives});
}

static void emit_upgrades(const Build *old, const Build *build, const Listener *listener)
{
    for (uint32_t chamber = 0; chamber < build->count; chamber++)
        for (Upgrade upgrade = 0; upgrade < UPGRADE_COUNT; upgrade++)
            if (upgrades_level(build->bullets[chamber], upgrade) >
                upgrades_level(old->bullets[chamber], upgrade))
                listener_emit(listener, (Event){.type = EVENT_UPGRADE,
                                                .player = build->number,
                                                .count = chamber,
                                                .detail = upgrade});
}

void campaign_state_take_build(CampaignState *campaign, const Build *build,
                               const Listener *listener)
{
    if (build->number >= BUILD_SLOTS)
        return;
    if (!campaign->builds)
        campaign->builds = allocate(BUILD_SLOTS, sizeof(Build));
    Build *kept = &campaign->builds[build->number], old = *kept;
    *kept = *build;
    /* A later release may have more votes, and programs index tables by this. */
    if (kept->vote >= VOTE_COUNT)
        kept->vote = VOTE_ABSTAIN;
    memset(kept->bullets + build->count, 0, (RULES_MAX_BULLETS - build->count) * sizeof(Upgrades));
    if (old.has_offer && build->picks == old.picks + 1)
        emit_upgrades(&old, kept, listener);
}

const Build *campaign_state_build(const CampaignState *campaign, uint32_t number)
{
    static const Build plain;
    return campaign->builds && number < BUILD_SLOTS ? &campaign->builds[number] : &plain;
}
