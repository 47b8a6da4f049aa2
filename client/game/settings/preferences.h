/* Preferences are the values that the game remembers between runs, and the platform stores them.
 * The password is left out on purpose, so that it is never stored. */
#pragma once

#include "client/game/input/binding.h"
#include "common/base/option.h"
#include "common/net/endpoint.h"
#include "protocol/message.h"

enum { RECENT_COUNT = 5, ADDRESS_SIZE = HOST_SIZE + sizeof ":65535" };

/* What a first-time player is taught, in order. */
typedef enum Lesson {
    LESSON_STEP,
    LESSON_BOLT,
    LESSON_LOB,
    LESSON_CHOP,
    LESSON_COUNT,
    LESSON_NONE = LESSON_COUNT
} Lesson;
extern const char *const lesson_words[LESSON_COUNT + 1];

typedef struct Preferences {
    /* As large as a join can carry: the server judges them, and says why if it refuses. */
    char name[SENTENCE_SIZE], room[SENTENCE_SIZE];
    int32_t volume_percent, music_percent, shake, full_screen;
    int32_t colour_blind, fewer_flashes, large_text;
    int32_t window_width, window_height; /* in points; 0 until the player has resized it */
    int32_t rumble, swap_sticks;
    int32_t lessons_done; /* a bit for each Lesson */
    Bindings bindings;
    char recent[RECENT_COUNT][ADDRESS_SIZE]; /* newest first; the unused ones are empty */
} Preferences;

/* One row for each stored key. The first PREFERENCE_FLAG_COUNT are launch options as well. The
 * recent servers come last, after the PREFERENCE_VALUE_COUNT rows that each stand alone. */
enum {
    PREFERENCE_FLAG_COUNT = 9,
    PREFERENCE_VALUE_COUNT = PREFERENCE_FLAG_COUNT + 5 + INPUT_ACTION_COUNT * BINDING_SLOT_COUNT,
    PREFERENCE_COUNT = PREFERENCE_VALUE_COUNT + RECENT_COUNT
};
extern const Option preference_table[PREFERENCE_COUNT];

/* Copies the value of one row of the table. */
void preferences_copy(const Option *option, Preferences *to, const Preferences *from);

/* Restores the usual bindings, either of the gamepad or of the keyboard and mouse. */
void preferences_reset_bindings(Preferences *preferences, bool of_pad);

/* Puts a server first among the recent ones. The oldest makes way for a new one. */
void preferences_remember(Preferences *preferences, const char *address);
