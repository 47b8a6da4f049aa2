#include "client/game/sound/cue.h"

#include "common/rules/view.h"

#include <math.h>

static SoundEffect effect_of_projectile(const Event *event)
{
    if (event->kind == ENTITY_FIRE)
        return event->type == EVENT_SHOT ? EFFECT_FIRE_FALLS : EFFECT_FIRE_LANDS;
    if (event->type == EVENT_SHOT && entity_is_shot(event->kind))
        return (SoundEffect)SHOT_EFFECT(weapon_of_entity(event->kind));
    /* A hit makes no sound here, because the hurt event of its victim does. */
    return event->end == END_BLOCKED ? EFFECT_THUD : EFFECT_COUNT;
}

static SoundEffect effect_of(const Event *event)
{
    bool player = event->kind == ENTITY_PLAYER;
    switch (event->type) {
    case EVENT_SHOT:
    case EVENT_IMPACT:
        return effect_of_projectile(event);
    case EVENT_HURT:
        return player ? EFFECT_PLAYER_HURT : EFFECT_ENEMY_HURT;
    case EVENT_DEATH:
        return player ? EFFECT_PLAYER_DOWN : EFFECT_ENEMY_DEATH;
    case EVENT_CRATE:
        return event->count > 0 ? EFFECT_CHOP : EFFECT_SPLINTER;
    case EVENT_PICKUP:
        return EFFECT_PICKUP;
    case EVENT_RESPAWN:
        return EFFECT_RESPAWN;
    case EVENT_DRY:
        return EFFECT_DRY;
    case EVENT_WAVE:
        return EFFECT_WAVE;
    case EVENT_ROUND:
        return EFFECT_ROUND;
    case EVENT_LINE:
        return event->line->kind <= LINE_NOTICE ? EFFECT_CHAT : EFFECT_COUNT;
    default:
        return EFFECT_COUNT;
    }
}

SoundCue cue_for(const Event *event, Point listener, uint32_t own)
{
    const double earshot = 26, team_mate_gain = 0.45, widest_pan = 0.7;
    SoundCue cue = {effect_of(event), 1, 0};
    bool everywhere = event->type == EVENT_WAVE || event->type == EVENT_ROUND ||
                      event->type == EVENT_LINE || event->type == EVENT_DRY;
    if (everywhere)
        return cue;
    double across = event->at.x - listener.x;
    cue.pan = widest_pan * CLAMP(across / fixed_to_units(VIEW_HALF_WIDTH), -1, 1);
    cue.gain = 1 - hypot(across, event->at.y - listener.y) / earshot;
    /* In a crowd, the player's own actions must still stand out. */
    if (event->player == own)
        cue.gain = fmax(cue.gain, 0.6);
    else if (event->player != 0)
        cue.gain *= team_mate_gain;
    if (cue.gain < 0.05)
        cue.effect = EFFECT_COUNT;
    return cue;
}
