#include "client/game/sound/cue.h"

#include "client/game/sprites/upgrade_look.h"
#include "common/campaign/details.h"
#include "common/campaign/hazard.h"
#include "common/rules/enemy_stats.h"
#include "common/rules/view.h"

#include <math.h>

static SoundEffect effect_of_shot(const Event *event)
{
    if (!entity_is_shot(event->kind))
        return event->kind == ENTITY_FIRE ? EFFECT_FIRE_FALLS : EFFECT_COUNT;
    ShotDetail detail = shot_detail(event->detail);
    switch (detail.leg) {
    case LEG_FIRST:
        return (SoundEffect)(detail.upgrades ? UPGRADE_EFFECT(upgrade_leading(detail.upgrades))
                                             : SHOT_EFFECT(weapon_of_entity(event->kind)));
    case LEG_BOUNCE:
        return EFFECT_BOUNCE;
    case LEG_ARC:
        return EFFECT_ARC;
    case LEG_SHARD:
        return EFFECT_SHARDS;
    case LEG_RETURN:
        return EFFECT_RETURN;
    default:
        return EFFECT_COUNT;
    }
}

static SoundEffect effect_of_impact(const Event *event, const RoomState *room)
{
    if (!entity_is_shot(event->kind))
        return hazard_is_wide_curtain(event->kind, event->detail) ? EFFECT_COUNT
                                                                  : EFFECT_FIRE_LANDS;
    ShotDetail detail = shot_detail(event->detail);
    if (detail.shielded)
        return EFFECT_CLANG;
    if (upgrades_level(detail.upgrades, UPGRADE_BLAST) > 0)
        return EFFECT_BLAST;
    if (upgrades_level(detail.upgrades, UPGRADE_FROST) > 0 && event->end == END_HIT)
        return EFFECT_FREEZE;
    if (room->campaign.exists && room->rules.campaign.lob_splash > 0 &&
        shot_is_lobbed(event->kind, event->detail))
        return EFFECT_SPLASH;
    /* A plain hit makes no sound here, because the hurt event of its victim does. */
    return event->end == END_BLOCKED && detail.leg != LEG_SHARD ? EFFECT_THUD : EFFECT_COUNT;
}

static SoundEffect effect_of_hurt(int kind)
{
    if (entity_is_boss(kind))
        return EFFECT_BOSS_HURT;
    return kind == ENTITY_PLAYER ? EFFECT_PLAYER_HURT : EFFECT_ENEMY_HURT;
}

static SoundEffect effect_of_death(int kind)
{
    switch (kind) {
    case ENTITY_PLAYER:
        return EFFECT_PLAYER_DOWN;
    case ENTITY_ENEMY + ENEMY_MITE:
        return EFFECT_MITE_DEATH;
    case ENTITY_ENEMY + ENEMY_SPLITTER:
        return EFFECT_SPLITTER_DEATH;
    case ENTITY_ENEMY + ENEMY_SHIELDER:
        return EFFECT_SHIELDER_DEATH;
    default:
        return entity_is_boss(kind) ? EFFECT_BOSS_DEATH : EFFECT_ENEMY_DEATH;
    }
}

/* For an EVENT_APPEAR or an EVENT_STRIKE. */
static SoundEffect effect_of_signal(const Event *event)
{
    bool strikes = event->type == EVENT_STRIKE;
    if (hazard_is_wide_curtain(event->kind, event->detail))
        return strikes ? EFFECT_CURTAIN_STRIKE : EFFECT_CURTAIN_WARNING;
    switch (event->kind) {
    case ENTITY_CURTAIN:
        return strikes ? EFFECT_COUNT : EFFECT_FIRE_FALLS;
    case ENTITY_VOLLEY:
        return strikes ? EFFECT_VOLLEY_STRIKE : EFFECT_VOLLEY_WARNING;
    case ENTITY_ZONE:
        return strikes ? EFFECT_ZONE_STRIKE : EFFECT_ZONE_WARNING;
    case ENTITY_MARKER:
        return EFFECT_MARKER;
    default:
        return entity_is_boss(event->kind) ? EFFECT_BOSS_ENTRANCE : EFFECT_COUNT;
    }
}

/* An ordinary wave has the sound of its EVENT_WAVE, and a boss's death is its own fanfare. */
static SoundEffect effect_of_stage(uint32_t stage, const RoomState *room)
{
    switch (stage) {
    case STAGE_REST:
        return EFFECT_REST;
    case STAGE_BOSS:
        return EFFECT_BOSS_WAVE;
    case STAGE_CLEARED:
        return campaign_is_boss_wave(room->round.wave) ? EFFECT_COUNT : EFFECT_CLEARED;
    case STAGE_PICK:
        return EFFECT_PICK;
    case STAGE_RESULTS:
        return room->campaign.status.may_go_on ? EFFECT_VICTORY : EFFECT_DEFEAT;
    default:
        return EFFECT_COUNT;
    }
}

static SoundEffect effect_of(const Event *event, const RoomState *room)
{
    bool campaign = room->campaign.exists;
    switch (event->type) {
    case EVENT_SHOT:
        return effect_of_shot(event);
    case EVENT_IMPACT:
        return effect_of_impact(event, room);
    case EVENT_PIERCE:
        return EFFECT_PIERCED;
    case EVENT_HURT:
        return effect_of_hurt(event->kind);
    case EVENT_DEATH:
        return effect_of_death(event->kind);
    case EVENT_CRATE:
        return event->count > 0 ? EFFECT_CHOP : EFFECT_SPLINTER;
    case EVENT_WALL:
        return EFFECT_WALL;
    case EVENT_PICKUP:
        return EFFECT_PICKUP;
    case EVENT_HEAL:
        return campaign ? EFFECT_HEAL : EFFECT_COUNT;
    case EVENT_RESPAWN:
        return event->count > 0 ? EFFECT_REVIVE : EFFECT_RESPAWN;
    case EVENT_DRY:
        return EFFECT_DRY;
    case EVENT_WAVE:
        return campaign && campaign_is_boss_wave(event->count) ? EFFECT_COUNT : EFFECT_WAVE;
    case EVENT_ROUND:
        return campaign ? EFFECT_COUNT : EFFECT_ROUND;
    case EVENT_LINE:
        return event->line->kind <= LINE_NOTICE ? EFFECT_CHAT : EFFECT_COUNT;
    case EVENT_APPEAR:
    case EVENT_STRIKE:
        return effect_of_signal(event);
    case EVENT_CHARGE:
        return EFFECT_CHARGE;
    case EVENT_PHASE:
        return event->count > 0 ? EFFECT_BOSS_PHASE : EFFECT_BOSS_ROAR;
    case EVENT_STAGE:
        return effect_of_stage(event->count, room);
    case EVENT_UPGRADE:
        return EFFECT_UPGRADE;
    case EVENT_LIFE_SPENT:
        return EFFECT_LIFE_SPENT;
    default:
        return EFFECT_COUNT;
    }
}

static bool is_everywhere(const Event *event)
{
    return event->type == EVENT_WAVE || event->type == EVENT_ROUND || event->type == EVENT_LINE ||
           event->type == EVENT_DRY || event->type == EVENT_STAGE ||
           event->type == EVENT_LIFE_SPENT || event->type == EVENT_UPGRADE ||
           hazard_is_wide_curtain(event->kind, event->detail);
}

SoundCue cue_for(const Event *event, Point listener, const RoomState *room)
{
    const double earshot = 26, team_mate_gain = 0.45, widest_pan = 0.7, least_signal_gain = 0.7;
    SoundCue cue = {effect_of(event, room), 1, 0};
    if (event->type == EVENT_UPGRADE && event->player != room->own_number)
        cue.gain = team_mate_gain / 2;
    if (is_everywhere(event))
        return cue;
    double across = event->at.x - listener.x;
    cue.pan = widest_pan * CLAMP(across / fixed_to_units(VIEW_HALF_WIDTH), -1, 1);
    cue.gain = 1 - hypot(across, event->at.y - listener.y) / earshot;
    /* In a crowd, the player's own actions must still stand out. A later leg may be anyone's. */
    if (event->player == room->own_number)
        cue.gain = fmax(cue.gain, 0.6);
    else if (event->player != 0 || entity_is_shot(event->kind))
        cue.gain *= team_mate_gain;
    if (cue.effect >= EFFECT_FIRST_SIGNAL)
        cue.gain = fmax(cue.gain, least_signal_gain);
    if (cue.gain < 0.05)
        cue.effect = EFFECT_COUNT;
    return cue;
}
