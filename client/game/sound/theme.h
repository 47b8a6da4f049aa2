/* The music's themes, written out as text. All are in D minor or F major, like the fanfares among
 * the sound effects.
 *
 * A part's notes are bars of sixteen characters with a space between, and repeat. A hexadecimal
 * digit starts a note that many steps up the scale, `-` holds it, and `.` is a rest. */
#pragma once

#include "client/game/sound/synth.h"

typedef enum ThemeId {
    THEME_TITLE,
    THEME_REST,
    THEME_FIGHT,
    THEME_ROUND_OVER,
    THEME_BOSS,
    THEME_PICK,
    THEME_VICTORY,
    THEME_COUNT
} ThemeId;

enum { BAR_STEPS = 16, BEAT_STEPS = 4, MOST_PARTS = 16, MOST_INTENSITY = 3 };

/* The echo is three sixteenths of the fast tempo and two of the slow, so it is always in time. */
enum { FAST_STEP_FRAMES = 5250, SLOW_STEP_FRAMES = 7875, ECHO_FRAMES = 15750 };

typedef enum PartPitch {
    PITCH_KEY,   /* 0 is D */
    PITCH_CHORD, /* 0 is the root of the bar's chord */
    PITCH_TRIAD, /* the same, with the third and fifth above each note */
} PartPitch;

typedef struct ThemePart {
    const Instrument *instrument;
    PartPitch pitch;
    int base; /* the MIDI number of its D, or of a drum's pitch */
    float pan;
    int least_intensity, most_intensity;
    const char *notes; /* NULL after the last part */
} ThemePart;

typedef struct Theme {
    int32_t step_frames;
    const char *chords; /* for each bar, the step of the scale that is its root */
    ThemePart parts[MOST_PARTS];
} Theme;

extern const Theme themes[THEME_COUNT];

/* It plays over any theme while the player's health is low. */
extern const ThemePart heartbeat_part;
