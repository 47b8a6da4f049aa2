#include "client/game/sound/music.h"

#include "client/game/sound/effect.h"

#include <math.h>
#include <string.h>

enum { BLOCK_FRAMES = 128, SCALE_STEPS = 7, LOWERED_FROM_ROOT = 4 };

/* Even at full volume, the sound effects must fit on top. */
static const float headroom = 0.7F;

static int degree_of(char digit)
{
    return digit <= '9' ? digit - '0' : digit - 'a' + 10;
}

/* `degree` may be as much as an octave below the base. */
static int pitch_of(const ThemePart *part, int degree)
{
    static const int minor_scale[SCALE_STEPS] = {0, 2, 3, 5, 7, 8, 10};
    degree += SCALE_STEPS;
    return part->base + 12 * (degree / SCALE_STEPS - 1) + minor_scale[degree % SCALE_STEPS];
}

static void play_part(Music *music, const Theme *theme, const ThemePart *part)
{
    size_t bar = music->step / BAR_STEPS, bars = (strlen(part->notes) + 1) / (BAR_STEPS + 1);
    const char *note = part->notes + bar % bars * (BAR_STEPS + 1) + music->step % BAR_STEPS;
    if (*note == '-' || *note == '.')
        return;
    int degree = degree_of(*note);
    if (part->pitch != PITCH_KEY) {
        /* The higher chords go down an octave, so that all stay near D. */
        int root = degree_of(theme->chords[bar % strlen(theme->chords)]);
        degree += root < LOWERED_FROM_ROOT ? root : root - SCALE_STEPS;
    }
    int32_t frames = theme->step_frames * (int32_t)(1 + strspn(note + 1, "-"));
    const float spread[] = {0, -0.5F, 0.5F};
    for (int i = 0; i < (part->pitch == PITCH_TRIAD ? 3 : 1); i++)
        synth_play(&music->synth, part->instrument, pitch_of(part, degree + 2 * i), frames,
                   part->pan + spread[i]);
}

static void play_step(Music *music, MusicCue cue)
{
    MusicCue *playing = &music->playing;
    if (cue.theme != playing->theme && music->step % BEAT_STEPS == 0) {
        synth_release_all(&music->synth);
        playing->theme = cue.theme;
        music->step = 0;
    }
    if (music->step % BAR_STEPS == 0)
        playing->intensity = cue.intensity;
    playing->low_health = cue.low_health;

    const Theme *theme = &themes[playing->theme];
    for (const ThemePart *part = theme->parts; part < theme->parts + MOST_PARTS && part->notes;
         part++) {
        bool is_drum = part->instrument->drop > 0;
        /* The heartbeat takes the place of the drums, which would hide it. */
        if (playing->intensity >= part->least_intensity &&
            playing->intensity <= part->most_intensity && !(is_drum && cue.low_health))
            play_part(music, theme, part);
    }
    if (cue.low_health)
        play_part(music, theme, &heartbeat_part);
    music->step++;
    music->frames_to_step = theme->step_frames;
}

static void mix(Music *music, const SynthFrame *block, int count, float gain, int16_t *samples)
{
    const float feedback = 0.35F, glide = synth_rate(40), swell = synth_rate(250);
    const float dull = synth_rate(0.4F), muffling = music->playing.low_health ? 0.85F : 0;
    for (const SynthFrame *frame = block; frame < block + count; frame++) {
        float echo = music->echo[music->echo_at];
        music->echo[music->echo_at] = frame->echo + echo * feedback;
        music->echo_at = (music->echo_at + 1) % ECHO_FRAMES;
        music->gain += (gain - music->gain) * glide;
        music->muffling += (muffling - music->muffling) * swell;
        const float sides[] = {frame->left + 0.6F * echo, frame->right + echo};
        for (int side = 0; side < EFFECT_CHANNELS; side++) {
            music->muffled[side] += (sides[side] - music->muffled[side]) * dull;
            float value = sides[side] + (music->muffled[side] - sides[side]) * music->muffling;
            *samples++ = (int16_t)(CLAMP(value * headroom * music->gain, -1, 1) * INT16_MAX);
        }
    }
    /* Arithmetic on the very smallest numbers is slow. */
    if (muffling == 0 && music->muffling < 0.001F)
        music->muffling = 0;
}

void music_render(Music *music, MusicCue cue, float gain, int16_t *samples, int frames)
{
    /* Music that nobody hears costs nothing, and waits where it is. */
    if (gain == 0 && music->gain * INT16_MAX < 1) {
        memset(samples, 0, (size_t)frames * EFFECT_CHANNELS * sizeof *samples);
        return;
    }
    while (frames > 0) {
        if (music->frames_to_step == 0)
            play_step(music, cue);
        int count = MIN(MIN(frames, BLOCK_FRAMES), music->frames_to_step);
        SynthFrame block[BLOCK_FRAMES] = {0};
        synth_render(&music->synth, block, count);
        mix(music, block, count, gain, samples);
        music->frames_to_step -= count;
        frames -= count;
        samples += (size_t)count * EFFECT_CHANNELS;
    }
}
