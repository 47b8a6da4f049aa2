#include "client/game/sound/mood.h"

#include "common/campaign/details.h"
#include "common/rules/enemy_stats.h"

#include <math.h>

/* The threat at which each intensity above 0 begins. */
static const double thresholds[MOST_INTENSITY] = {0.25, 1.75, 4};

/* The fight's theme runs on through the few seconds between two waves, and only thins out. */
static ThemeId theme_of_campaign(const RoomState *room)
{
    const CampaignStatus *status = &room->campaign.status;
    switch (status->stage) {
    case STAGE_BOSS:
        return THEME_BOSS;
    case STAGE_CLEARED:
        return campaign_is_boss_wave(room->round.wave) ? THEME_PICK : THEME_FIGHT;
    case STAGE_PICK:
        return THEME_PICK;
    case STAGE_RESULTS:
        return status->won && room->round.wave == CAMPAIGN_WAVES ? THEME_VICTORY : THEME_ROUND_OVER;
    case STAGE_REST:
        return room->round.wave % WAVES_PER_ACT == 0 ? THEME_REST : THEME_FIGHT;
    default:
        return THEME_FIGHT;
    }
}

static ThemeId theme_of(const FrameView *frame)
{
    if (!frame || frame->status->phase == CLIENT_CONNECTING)
        return THEME_TITLE;
    if (frame->room->campaign.exists)
        return theme_of_campaign(frame->room);
    if (frame->room->round.phase == ROUND_OVER)
        return THEME_ROUND_OVER;
    /* A lobby has no waves, and nor has the start of a round. */
    return frame->room->round.wave == 0 ? THEME_REST : THEME_FIGHT;
}

static double threat_in(const FrameView *frame)
{
    const double near = 5, far = 22;
    Point listener = frame->camera->centre;
    double threat = 0;
    for (size_t i = 0; i < frame->entities.count; i++) {
        const RenderEntity *entity = &frame->entities.items[i];
        if (!entity_is_enemy(entity->kind) && entity->kind != ENTITY_FIRE &&
            entity->kind != ENTITY_CURTAIN)
            continue;
        double distance = hypot(entity->at.x - listener.x, entity->at.y - listener.y);
        threat += CLAMP((far - distance) / (far - near), 0, 1);
    }
    /* Otherwise the music would take long to calm down after a horde. */
    return fmin(threat, 1.5 * thresholds[MOST_INTENSITY - 1]);
}

/* It follows the boss's phase, and stays as it was while the boss is out of sight. */
static int boss_intensity(const FrameView *frame, int before)
{
    for (size_t i = 0; i < frame->entities.count; i++) {
        if (!entity_is_boss(frame->entities.items[i].kind))
            continue;
        EnemyDetail detail = enemy_detail(frame->entities.items[i].detail);
        return detail.entering ? 0 : MOST_INTENSITY - (detail.phase == 0);
    }
    return before;
}

static bool is_low_on_health(const FrameView *frame)
{
    int health = frame->own.health;
    return frame->own.exists && health > 0 && health < frame->room->rules.player_health &&
           health <= MAX(frame->room->rules.player_health / 4, 1);
}

MusicCue mood_update(Mood *mood, const FrameView *frame, Micros now)
{
    const double rise_seconds = 0.7, fall_seconds = 4;
    double seconds = (double)(now - mood->updated_at) / SECOND;
    mood->updated_at = now;
    MusicCue cue = {.theme = theme_of(frame)};
    double threat = cue.theme == THEME_TITLE ? 0 : threat_in(frame);
    double lag = threat > mood->threat ? rise_seconds : fall_seconds;
    mood->threat += (threat - mood->threat) * (1 - exp(-seconds / lag));

    while (cue.intensity < MOST_INTENSITY && mood->threat >= thresholds[cue.intensity])
        cue.intensity++;
    mood->boss_intensity =
        cue.theme == THEME_BOSS ? boss_intensity(frame, mood->boss_intensity) : 0;
    if (cue.theme == THEME_BOSS)
        cue.intensity = mood->boss_intensity;
    cue.low_health =
        (cue.theme == THEME_REST || cue.theme == THEME_FIGHT || cue.theme == THEME_BOSS) &&
        is_low_on_health(frame);
    return cue;
}
