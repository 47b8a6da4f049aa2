#include "client/game/sound/mood.h"

#include <math.h>

/* The threat at which each intensity above 0 begins. */
static const double thresholds[MOST_INTENSITY] = {0.25, 1.75, 4};

static ThemeId theme_of(const FrameView *frame)
{
    if (!frame || frame->status->phase == CLIENT_CONNECTING)
        return THEME_TITLE;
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
        if (!entity_is_enemy(entity->kind) && entity->kind != ENTITY_FIRE)
            continue;
        double distance = hypot(entity->at.x - listener.x, entity->at.y - listener.y);
        threat += CLAMP((far - distance) / (far - near), 0, 1);
    }
    /* Otherwise the music would take long to calm down after a horde. */
    return fmin(threat, 1.5 * thresholds[MOST_INTENSITY - 1]);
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
    cue.low_health =
        cue.theme != THEME_TITLE && cue.theme != THEME_ROUND_OVER && is_low_on_health(frame);
    return cue;
}
