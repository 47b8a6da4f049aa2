/* A small subtractive synthesiser for the music. A note is an oscillator, a low-pass filter and an
 * envelope. Every note fades in and out, so that no start or stop can click. */
#pragma once

#include "common/base/rng.h"

enum { SYNTH_VOICES = 32 };

typedef enum Oscillator { WAVE_SINE, WAVE_SAW, WAVE_SQUARE, WAVE_HISS } Oscillator;

typedef struct Instrument {
    Oscillator wave;
    float level;
    float attack_ms, decay_ms, release_ms; /* time constants */
    float cutoff_hz;
    float drop; /* a drum starts this many times its pitch above it, and falls at once */
    float echo; /* the share that is sent to the echo */
} Instrument;

typedef struct SynthVoice {
    const Instrument *instrument; /* NULL while the voice is free */
    int32_t held_frames;
    float phase, step, drop;
    float level, decay, gate, attack, release;
    float filtered, cutoff;
    float left, right;
} SynthVoice;

/* All zero is silence. */
typedef struct Synth {
    SynthVoice voices[SYNTH_VOICES];
    Rng noise;
} Synth;

typedef struct SynthFrame {
    float left, right, echo;
} SynthFrame;

/* `pitch` is a MIDI note number, and `pan` is from -1 to 1. With no voice free, it plays nothing.
 */
void synth_play(Synth *synth, const Instrument *instrument, int pitch, int32_t frames, float pan);

void synth_release_all(Synth *synth);

/* Adds the next frames to what is there. */
void synth_render(Synth *synth, SynthFrame *frames, int count);

/* The share of the way to its target that a value with this time constant goes in one frame. */
float synth_rate(float time_ms);
