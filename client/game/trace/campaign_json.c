#include "client/game/trace/campaign_json.h"

#include "client/game/view/campaign_view.h"
#include "common/campaign/details.h"
#include "common/campaign/upgrade_stats.h"

static json_t *bullets_of(const Build *build)
{
    json_t *bullets = json_array();
    for (uint32_t i = 0; i < build->count; i++) {
        json_t *levels = json_object();
        for (Upgrade upgrade = 0; upgrade < UPGRADE_COUNT; upgrade++)
            if (upgrades_level(build->bullets[i], upgrade) > 0)
                json_object_set_new(levels, upgrade_name(upgrade),
                                    json_integer(upgrades_level(build->bullets[i], upgrade)));
        json_array_append_new(bullets, levels);
    }
    return bullets;
}

static json_t *build_of(const FrameView *frame)
{
    static const char *const votes[VOTE_COUNT] = {"none", "pass", "rematch", "go_on"};
    const Build *build = campaign_own_build(frame->room);
    json_t *offer = json_array();
    for (int i = 0; build->has_offer && i < OFFER_CARDS; i++)
        json_array_append_new(offer, json_string(upgrade_name(build->offer[i])));
    return json_pack("{sI so so si ss}", "picks", (json_int_t)build->picks, "offer", offer,
                     "bullets", bullets_of(build), "next", frame->cylinder.next, "vote",
                     votes[build->vote]);
}

static json_t *boss_of(const RenderEntity *boss)
{
    if (!boss)
        return NULL;
    EnemyDetail detail = enemy_detail(boss->detail);
    return json_pack("{ss s[ff] si si sb}", "kind", entity_kind_name(boss->kind), "at", boss->at.x,
                     boss->at.y, "health", boss->health, "phase", detail.phase, "entering",
                     detail.entering);
}

json_t *campaign_json_of(const FrameView *frame)
{
    static const char *const dialogs[] = {"none", "pick", "results"};
    const CampaignStatus *status = &frame->room->campaign.status;
    return json_pack(
        "{ss ss ss ss sI sI sI sI sI sb sb sb so* so*}", "stage",
        campaign_stage_name(status->stage), "dialog", dialogs[frame->dialog], "difficulty",
        difficulty_names[status->difficulty], "theme", wave_theme_title(status->theme), "act",
        (json_int_t)status->act, "lives", (json_int_t)status->lives, "enemies_left",
        (json_int_t)status->enemies_left, "waves_cleared", (json_int_t)status->waves_cleared, "day",
        (json_int_t)status->day, "won", status->won, "may_go_on", status->may_go_on, "burning",
        status->burning, "build", frame->own.exists ? build_of(frame) : NULL, "boss",
        boss_of(campaign_boss(frame)));
}
