#include "client/game/sound/effect.h"

#include "client/game/effects/boss_effects.h"
#include "common/base/rng.h"

#include <math.h>

enum { MOST_NOTES = 8 };

typedef enum Waveform { SQUARE, TRIANGLE, NOISE } Waveform;

/* A note glides from one pitch to the other as it fades. For noise, the pitch is its brightness. */
typedef struct SynthNote {
    Waveform wave;
    double start_ms, length_ms, from_hz, to_hz, level;
} SynthNote;

/* clang-format off */
static const SynthNote scores[EFFECT_COUNT][MOST_NOTES] = {
    [SHOT_EFFECT(WEAPON_BOLT)] =
                           {{SQUARE, 0, 110, 1100, 280, 0.16}, {NOISE, 0, 30, 9000, 5000, 0.10}},
    [SHOT_EFFECT(WEAPON_LOB)] =
                           {{TRIANGLE, 0, 170, 170, 520, 0.42}, {NOISE, 0, 40, 1800, 900, 0.12}},
    [EFFECT_DRY]         = {{NOISE, 0, 14, 7000, 7000, 0.30}, {SQUARE, 40, 16, 190, 150, 0.16}},
    [EFFECT_THUD]        = {{NOISE, 0, 45, 2600, 700, 0.14}},
    [EFFECT_CHOP]        = {{NOISE, 0, 60, 2200, 900, 0.25}, {TRIANGLE, 0, 70, 240, 140, 0.35}},
    [EFFECT_SPLINTER]    = {{NOISE, 0, 220, 4200, 500, 0.32}, {TRIANGLE, 0, 120, 190, 70, 0.35}},
    [EFFECT_FIRE_FALLS]  = {{TRIANGLE, 0, 650, 1500, 560, 0.14}},
    [EFFECT_FIRE_LANDS]  = {{NOISE, 0, 380, 1500, 200, 0.34}, {TRIANGLE, 0, 200, 110, 45, 0.35}},
    [EFFECT_ENEMY_HURT]  = {{SQUARE, 0, 70, 420, 230, 0.17}, {NOISE, 0, 50, 5000, 2000, 0.16}},
    [EFFECT_ENEMY_DEATH] = {{NOISE, 0, 300, 3600, 250, 0.33}, {SQUARE, 0, 240, 300, 55, 0.17}},
    [EFFECT_PLAYER_HURT] = {{SQUARE, 0, 220, 210, 95, 0.28}, {NOISE, 0, 120, 2400, 600, 0.28}},
    [EFFECT_PLAYER_DOWN] = {{SQUARE, 0, 170, 392, 370, 0.22}, {SQUARE, 150, 170, 311, 294, 0.22},
                            {SQUARE, 300, 550, 233, 80, 0.24}},
    [EFFECT_RESPAWN]     = {{TRIANGLE, 0, 320, 260, 1040, 0.36}},
    [EFFECT_PICKUP]      = {{TRIANGLE, 0, 90, 659, 659, 0.35}, {TRIANGLE, 70, 90, 880, 880, 0.35},
                            {TRIANGLE, 140, 220, 1319, 1319, 0.35}},
    [EFFECT_WAVE]        = {{SQUARE, 0, 190, 220, 220, 0.15}, {SQUARE, 170, 190, 294, 294, 0.15},
                            {SQUARE, 340, 480, 440, 440, 0.15}, {TRIANGLE, 0, 800, 110, 110, 0.30}},
    [EFFECT_ROUND]       = {{TRIANGLE, 0, 900, 196, 196, 0.25}, {TRIANGLE, 120, 800, 294, 294, 0.22},
                            {TRIANGLE, 240, 700, 392, 392, 0.22}},
    [EFFECT_CHAT]        = {{TRIANGLE, 0, 60, 988, 988, 0.22}, {TRIANGLE, 55, 80, 1175, 1175, 0.22}},
    [EFFECT_TICK]        = {{SQUARE, 0, 30, 740, 620, 0.12}},

    [UPGRADE_EFFECT(UPGRADE_PIERCE)] =
        {{SQUARE, 0, 140, 2600, 420, 0.13}, {NOISE, 0, 90, 16000, 7000, 0.13}},
    [UPGRADE_EFFECT(UPGRADE_RICOCHET)] =
        {{SQUARE, 0, 55, 880, 440, 0.14}, {TRIANGLE, 45, 110, 520, 1400, 0.28}},
    [UPGRADE_EFFECT(UPGRADE_BLAST)] =
        {{SQUARE, 0, 140, 330, 80, 0.20}, {NOISE, 0, 110, 2600, 600, 0.22}},
    [UPGRADE_EFFECT(UPGRADE_FROST)] =
        {{TRIANGLE, 0, 130, 2349, 1760, 0.20}, {TRIANGLE, 35, 130, 3136, 2637, 0.13},
         {NOISE, 0, 130, 14000, 11000, 0.05}},
    [UPGRADE_EFFECT(UPGRADE_CHAIN)] =
        {{SQUARE, 0, 130, 120, 95, 0.13}, {SQUARE, 0, 110, 1500, 2300, 0.07},
         {NOISE, 0, 70, 11000, 5000, 0.11}},
    [UPGRADE_EFFECT(UPGRADE_SPLIT)] =
        {{SQUARE, 0, 45, 1320, 700, 0.14}, {SQUARE, 40, 45, 1180, 620, 0.13},
         {SQUARE, 80, 55, 1050, 520, 0.12}},
    [UPGRADE_EFFECT(UPGRADE_BOOMERANG)] =
        {{NOISE, 0, 70, 1200, 4200, 0.17}, {NOISE, 70, 70, 1100, 3600, 0.13},
         {NOISE, 140, 70, 1000, 3000, 0.09}, {TRIANGLE, 0, 200, 520, 330, 0.20}},
    [UPGRADE_EFFECT(UPGRADE_MEND)] =
        {{TRIANGLE, 0, 170, 698, 880, 0.26}, {TRIANGLE, 0, 170, 1047, 1319, 0.13}},
    [EFFECT_BOUNCE]      = {{TRIANGLE, 0, 170, 3000, 1100, 0.22}, {NOISE, 0, 20, 9000, 9000, 0.10}},
    [EFFECT_ARC]         = {{NOISE, 0, 35, 13000, 6000, 0.20}, {NOISE, 45, 60, 9000, 3000, 0.17},
                            {SQUARE, 0, 110, 70, 140, 0.14}},
    [EFFECT_SHARDS]      = {{NOISE, 0, 70, 12000, 6000, 0.14}, {TRIANGLE, 10, 50, 2794, 2637, 0.16},
                            {TRIANGLE, 50, 60, 3520, 3322, 0.13}},
    [EFFECT_RETURN]      = {{NOISE, 0, 150, 900, 4500, 0.13}, {TRIANGLE, 0, 180, 300, 620, 0.20}},
    [EFFECT_PIERCED]     = {{NOISE, 0, 80, 5000, 15000, 0.16}},
    [EFFECT_BLAST]       = {{NOISE, 0, 260, 2400, 260, 0.30}, {TRIANGLE, 0, 190, 150, 48, 0.40}},
    [EFFECT_SPLASH]      = {{NOISE, 0, 130, 1500, 500, 0.16}, {TRIANGLE, 0, 110, 260, 90, 0.28}},
    [EFFECT_FREEZE]      = {{NOISE, 0, 180, 15000, 8000, 0.10}, {TRIANGLE, 0, 220, 3520, 3400, 0.12},
                            {TRIANGLE, 50, 200, 2637, 2560, 0.12}},
    [EFFECT_CLANG]       = {{SQUARE, 0, 200, 1245, 1230, 0.11}, {TRIANGLE, 0, 300, 1810, 1800, 0.20},
                            {TRIANGLE, 0, 240, 2930, 2900, 0.12}, {NOISE, 0, 25, 12000, 8000, 0.20}},
    [EFFECT_MITE_DEATH]  = {{SQUARE, 0, 70, 1400, 380, 0.13}, {NOISE, 0, 50, 6000, 2500, 0.14}},
    [EFFECT_SPLITTER_DEATH] =
        {{NOISE, 0, 200, 1300, 300, 0.30}, {TRIANGLE, 40, 70, 220, 620, 0.32},
         {TRIANGLE, 120, 70, 280, 780, 0.30}, {TRIANGLE, 200, 70, 350, 980, 0.28}},
    [EFFECT_SHIELDER_DEATH] =
        {{NOISE, 0, 260, 3600, 250, 0.30}, {SQUARE, 0, 120, 930, 900, 0.12},
         {SQUARE, 130, 100, 700, 680, 0.10}, {SQUARE, 230, 140, 790, 760, 0.07}},
    [EFFECT_BOSS_HURT]   = {{SQUARE, 0, 60, 190, 120, 0.12}, {NOISE, 0, 40, 2400, 900, 0.12}},
    [EFFECT_WALL]        = {{NOISE, 0, 420, 1900, 160, 0.40}, {TRIANGLE, 0, 180, 95, 40, 0.40},
                            {NOISE, 170, 60, 3000, 1500, 0.14}},
    [EFFECT_ZONE_WARNING] = {{SQUARE, 0, 80, 622, 622, 0.13}, {SQUARE, 110, 110, 831, 831, 0.13}},
    [EFFECT_ZONE_STRIKE] = {{NOISE, 0, 300, 1100, 140, 0.38}, {TRIANGLE, 0, 260, 120, 36, 0.48}},
    [EFFECT_HEAL]        = {{TRIANGLE, 0, 240, 523, 523, 0.24}, {TRIANGLE, 90, 340, 698, 698, 0.26},
                            {TRIANGLE, 90, 340, 1397, 1397, 0.07}},

    [EFFECT_VOLLEY_WARNING] = {{TRIANGLE, 0, 520, 260, 1500, 0.30}, {SQUARE, 160, 360, 400, 1520, 0.06}},
    [EFFECT_VOLLEY_STRIKE] = {{SQUARE, 0, 200, 620, 130, 0.17}, {TRIANGLE, 0, 240, 310, 65, 0.36}},
    [EFFECT_CURTAIN_WARNING] =
        {{SQUARE, 0, 300, 440, 698, 0.15}, {SQUARE, 280, 300, 440, 698, 0.15},
         {SQUARE, 560, 380, 440, 698, 0.15}},
    [EFFECT_CURTAIN_STRIKE] = {{NOISE, 0, 950, 3400, 420, 0.28}, {TRIANGLE, 0, 800, 900, 260, 0.14}},
    [EFFECT_CHARGE]      = {{SQUARE, 0, 260, 70, 130, 0.24}, {SQUARE, 240, 260, 90, 175, 0.25},
                            {SQUARE, 480, 300, 115, 260, 0.26}, {NOISE, 750, 600, 2600, 240, 0.38}},
    [EFFECT_BOSS_ENTRANCE] =
        {{NOISE, 0, BOSS_LANDS_MS, 160, 700, 0.22}, {TRIANGLE, 600, 1000, 1700, 300, 0.16},
         {NOISE, BOSS_LANDS_MS, 900, 1500, 90, 0.42}, {TRIANGLE, BOSS_LANDS_MS, 800, 100, 30, 0.46}},
    [EFFECT_BOSS_ROAR]   = {{SQUARE, 0, 850, 118, 62, 0.22}, {SQUARE, 0, 850, 125, 67, 0.20},
                            {NOISE, 0, 800, 1500, 380, 0.28}},
    [EFFECT_BOSS_PHASE]  = {{NOISE, 0, 420, 6000, 300, 0.32}, {SQUARE, 150, 1000, 98, 220, 0.20},
                            {SQUARE, 150, 1000, 104, 311, 0.18}, {NOISE, 300, 850, 700, 2600, 0.18}},
    [EFFECT_BOSS_DEATH]  =
        {{SQUARE, 0, 1500, 330, 50, 0.18}, {NOISE, 0, 600, 3200, 200, 0.36},
         {NOISE, 600, 520, 2400, 200, 0.32}, {NOISE, 1100, 450, 2900, 220, 0.34},
         {NOISE, 1520, 800, 2000, 4200, 0.30}, {TRIANGLE, 1500, 1000, 200, 2000, 0.26},
         {NOISE, BOSS_BURSTS_MS, 1500, 3000, 70, 0.44}, {TRIANGLE, BOSS_BURSTS_MS, 1200, 110, 26, 0.45}},
    [EFFECT_REVIVE]      = {{TRIANGLE, 0, 200, 349, 349, 0.28}, {TRIANGLE, 80, 200, 523, 523, 0.28},
                            {TRIANGLE, 160, 200, 698, 698, 0.28}, {TRIANGLE, 240, 520, 1047, 1047, 0.28},
                            {TRIANGLE, 240, 520, 880, 880, 0.16}},
    [EFFECT_MARKER]      = {{TRIANGLE, 0, 260, 1568, 1568, 0.30}, {TRIANGLE, 170, 300, 1568, 1568, 0.13}},
    [EFFECT_UPGRADE]     = {{NOISE, 0, 25, 6000, 4000, 0.28}, {NOISE, 70, 35, 3500, 2000, 0.28},
                            {SQUARE, 110, 130, 587, 587, 0.12}, {SQUARE, 190, 130, 880, 880, 0.12},
                            {TRIANGLE, 270, 380, 1175, 1175, 0.32}},
    [EFFECT_LIFE_SPENT]  = {{TRIANGLE, 0, 950, 147, 145, 0.38}, {TRIANGLE, 0, 800, 349, 347, 0.18},
                            {TRIANGLE, 0, 600, 831, 826, 0.12}, {NOISE, 0, 40, 5000, 2000, 0.14}},
    [EFFECT_REST]        = {{TRIANGLE, 0, 140, 294, 294, 0.24}, {TRIANGLE, 150, 300, 440, 440, 0.24}},
    [EFFECT_BOSS_WAVE]   = {{SQUARE, 0, 420, 147, 147, 0.20}, {SQUARE, 0, 420, 208, 208, 0.14},
                            {SQUARE, 420, 760, 139, 139, 0.20}, {SQUARE, 420, 760, 196, 196, 0.14}},
    [EFFECT_CLEARED]     = {{SQUARE, 0, 130, 523, 523, 0.13}, {SQUARE, 110, 130, 698, 698, 0.13},
                            {SQUARE, 220, 130, 880, 880, 0.13}, {SQUARE, 330, 520, 1047, 1047, 0.13},
                            {TRIANGLE, 330, 600, 349, 349, 0.30}},
    [EFFECT_PICK]        = {{NOISE, 0, 45, 7000, 3000, 0.14}, {NOISE, 90, 45, 7000, 3000, 0.14},
                            {NOISE, 180, 45, 7000, 3000, 0.14}, {TRIANGLE, 240, 520, 1397, 1397, 0.18},
                            {TRIANGLE, 320, 520, 1760, 1760, 0.14}},
    [EFFECT_VICTORY]     = {{SQUARE, 0, 170, 523, 523, 0.16}, {SQUARE, 170, 170, 523, 523, 0.16},
                            {SQUARE, 340, 380, 698, 698, 0.16}, {SQUARE, 680, 200, 784, 784, 0.16},
                            {SQUARE, 850, 200, 880, 880, 0.16}, {SQUARE, 1020, 1100, 1047, 1047, 0.15},
                            {TRIANGLE, 1020, 1100, 440, 440, 0.22}, {TRIANGLE, 340, 1800, 175, 175, 0.30}},
    [EFFECT_DEFEAT]      = {{SQUARE, 0, 420, 440, 440, 0.14}, {SQUARE, 380, 420, 349, 349, 0.14},
                            {SQUARE, 760, 420, 330, 330, 0.14}, {SQUARE, 1140, 950, 294, 277, 0.15},
                            {TRIANGLE, 1140, 1000, 73, 69, 0.40}},
};
/* clang-format on */

static size_t frames_in(double ms)
{
    return (size_t)(ms * EFFECT_RATE_HZ / 1000);
}

static void add_note(int16_t *samples, const SynthNote *note)
{
    const double attack_frames = 90; /* a note that starts at full level clicks */
    Rng rng = {1};
    double phase = 0, noise = 0;
    size_t frames = frames_in(note->length_ms);
    if (frames == 0)
        return;
    double step = note->from_hz / EFFECT_RATE_HZ;
    double glide = pow(note->to_hz / note->from_hz, 1 / (double)frames);
    samples += frames_in(note->start_ms) * EFFECT_CHANNELS;
    for (size_t i = 0; i < frames; i++) {
        double left = 1 - (double)i / (double)frames;
        phase += step;
        step *= glide;
        if (phase >= 1 || i == 0) {
            phase -= floor(phase);
            noise = 2 * rng_fraction(&rng) - 1;
        }
        const double waves[] = {[SQUARE] = phase < 0.5 ? 1 : -1,
                                [TRIANGLE] = 4 * fabs(phase - 0.5) - 1,
                                [NOISE] = noise};
        double envelope = MIN((double)i / attack_frames, 1) * left * sqrt(left);
        int value = (int)(waves[note->wave] * envelope * note->level * INT16_MAX);
        for (int side = 0; side < EFFECT_CHANNELS; side++, samples++)
            *samples = (int16_t)CLAMP(*samples + value, INT16_MIN, INT16_MAX);
    }
}

int16_t *effect_render(SoundEffect effect, size_t *count)
{
    const SynthNote *notes = scores[effect];
    *count = 0;
    for (int i = 0; i < MOST_NOTES; i++) {
        size_t end = frames_in(notes[i].start_ms) + frames_in(notes[i].length_ms);
        *count = MAX(*count, end * EFFECT_CHANNELS);
    }
    int16_t *samples = allocate(*count, sizeof *samples);
    for (int i = 0; i < MOST_NOTES; i++)
        add_note(samples, &notes[i]);
    return samples;
}
