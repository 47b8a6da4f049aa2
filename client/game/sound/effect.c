#include "client/game/sound/effect.h"

#include "common/base/rng.h"

#include <math.h>

enum { MOST_NOTES = 4 };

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
    samples += frames_in(note->start_ms) * EFFECT_CHANNELS;
    for (size_t i = 0; i < frames; i++) {
        double done = (double)i / (double)frames;
        phase += note->from_hz * pow(note->to_hz / note->from_hz, done) / EFFECT_RATE_HZ;
        if (phase >= 1 || i == 0) {
            phase -= floor(phase);
            noise = 2 * rng_fraction(&rng) - 1;
        }
        const double waves[] = {[SQUARE] = phase < 0.5 ? 1 : -1,
                                [TRIANGLE] = 4 * fabs(phase - 0.5) - 1,
                                [NOISE] = noise};
        double envelope = fmin((double)i / attack_frames, 1) * pow(1 - done, 1.5);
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
