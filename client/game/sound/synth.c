#include "client/game/sound/synth.h"

#include "client/game/sound/effect.h"

#include <math.h>

static const float inaudible = 0.0002F, drop_ms = 18, radians_per_turn = 6.2831853F;

float synth_rate(float time_ms)
{
    return 1 - expf(-1000 / (time_ms * EFFECT_RATE_HZ));
}

void synth_play(Synth *synth, const Instrument *instrument, int pitch, int32_t frames, float pan)
{
    for (SynthVoice *voice = synth->voices; voice < synth->voices + SYNTH_VOICES; voice++) {
        if (voice->instrument)
            continue;
        *voice = (SynthVoice){
            .instrument = instrument,
            .held_frames = frames,
            .step = 440 * exp2f((float)(pitch - 69) / 12) / EFFECT_RATE_HZ,
            .drop = instrument->drop,
            .level = instrument->level,
            .decay = 1 - synth_rate(instrument->decay_ms),
            .attack = synth_rate(instrument->attack_ms),
            .release = synth_rate(instrument->release_ms),
            .cutoff = synth_rate(1000 / (radians_per_turn * instrument->cutoff_hz)),
            .left = fminf(1 - pan, 1),
            .right = fminf(1 + pan, 1),
        };
        return;
    }
}

void synth_release_all(Synth *synth)
{
    for (int i = 0; i < SYNTH_VOICES; i++)
        synth->voices[i].held_frames = 0;
}

/* The jump is rounded off (PolyBLEP), or its highest harmonics would fold back as discords. */
static float saw(float phase, float step)
{
    float rounding = 0;
    if (phase < step)
        rounding = (1 - phase / step) * (1 - phase / step);
    else if (phase > 1 - step)
        rounding = -(1 - (1 - phase) / step) * (1 - (1 - phase) / step);
    return 2 * phase - 1 + rounding;
}

static float oscillate(Oscillator wave, float phase, float step, Rng *noise)
{
    switch (wave) {
    case WAVE_SINE:
        /* Two parabolas come near enough, and cost far less. */
        return 4 * (1 - 2 * phase) * (1 - fabsf(1 - 2 * phase));
    case WAVE_SAW:
        return saw(phase, step);
    case WAVE_SQUARE:
        return saw(phase, step) - saw(phase < 0.5F ? phase + 0.5F : phase - 0.5F, step);
    default:
        return (float)rng_between(noise, -1000, 1000) / 1000;
    }
}

/* It works on a copy, which the compiler can keep in registers. */
static SynthVoice render_voice(SynthVoice voice, Rng *noise, SynthFrame *frames, int count)
{
    const Instrument instrument = *voice.instrument;
    const float fall = 1 - synth_rate(drop_ms);
    for (SynthFrame *frame = frames; frame < frames + count; frame++) {
        float wave = oscillate(instrument.wave, voice.phase, voice.step, noise);
        voice.phase += voice.step * (1 + voice.drop);
        voice.phase -= voice.phase >= 1 ? 1.0F : 0.0F;
        voice.drop *= fall;
        voice.filtered += (wave - voice.filtered) * voice.cutoff;
        voice.gate +=
            voice.held_frames-- > 0 ? (1 - voice.gate) * voice.attack : -voice.gate * voice.release;
        voice.level *= voice.decay;
        /* Hiss keeps what the filter would take away. */
        float tone = instrument.wave == WAVE_HISS ? wave - voice.filtered : voice.filtered;
        float value = tone * voice.gate * voice.level;
        frame->left += value * voice.left;
        frame->right += value * voice.right;
        frame->echo += value * instrument.echo;
    }
    /* Arithmetic on the very smallest numbers is slow. */
    voice.drop = voice.drop < inaudible ? 0 : voice.drop;
    if (voice.level * (voice.held_frames > 0 ? 1 : voice.gate) < inaudible)
        voice.instrument = NULL;
    return voice;
}

void synth_render(Synth *synth, SynthFrame *frames, int count)
{
    for (SynthVoice *voice = synth->voices; voice < synth->voices + SYNTH_VOICES; voice++)
        if (voice->instrument)
            *voice = render_voice(*voice, &synth->noise, frames, count);
}
