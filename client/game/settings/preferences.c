#include "client/game/settings/preferences.h"

#include "common/base/text.h"

#include <string.h>
#include <strings.h>

#define RECENT(key, nth)                                                                  \
    {                                                                                     \
        .name = (key), .type = OPTION_TEXT, .offset = offsetof(Preferences, recent[nth]), \
        .size = ADDRESS_SIZE                                                              \
    }

#define BINDING(key, action, slot, usual, choices)                  \
    {.name = (key),                                                 \
     .type = OPTION_CHOICE,                                         \
     .offset = offsetof(Preferences, bindings.codes[action][slot]), \
     .initial = (usual),                                            \
     .words = (choices)},

#define BINDINGS(id, name, label, key, second_key, pad)                                   \
    BINDING("key_" name, INPUT_##id, SLOT_KEY, key, binding_key_words)                    \
    BINDING("key_" name "_2", INPUT_##id, SLOT_SECOND_KEY, second_key, binding_key_words) \
    BINDING("pad_" name, INPUT_##id, SLOT_PAD, pad, binding_pad_words)

const char *const lesson_words[LESSON_COUNT + 1] = {"step", "bolt", "lob", "chop"};

const Option preference_table[PREFERENCE_COUNT] = {
    {.name = "name",
     .type = OPTION_TEXT,
     .offset = offsetof(Preferences, name),
     .size = SENTENCE_SIZE,
     .initial = "Player",
     .unit = "NAME",
     .help = "What the others see you as."},
    {.name = "room",
     .type = OPTION_TEXT,
     .offset = offsetof(Preferences, room),
     .size = SENTENCE_SIZE,
     .unit = "NAME",
     .help = "The room to join or open; if empty, any room with space."},
    {.name = "volume",
     .type = OPTION_NUMBER,
     .offset = offsetof(Preferences, volume_percent),
     .initial = "70",
     .max = 100,
     .unit = "PERCENT",
     .help = "How loud the game is."},
    {.name = "shake",
     .type = OPTION_SWITCH,
     .offset = offsetof(Preferences, shake),
     .initial = "on",
     .help = "Let blows shake the screen."},
    {.name = "full_screen",
     .type = OPTION_SWITCH,
     .offset = offsetof(Preferences, full_screen),
     .help = "Fill the display."},
    {.name = "music",
     .type = OPTION_NUMBER,
     .offset = offsetof(Preferences, music_percent),
     .initial = "50",
     .max = 100,
     .unit = "PERCENT",
     .help = "How loud the music is."},
    {.name = "colour_blind",
     .type = OPTION_SWITCH,
     .offset = offsetof(Preferences, colour_blind),
     .help = "Use colours and shapes that colour-blind players can tell apart."},
    {.name = "fewer_flashes",
     .type = OPTION_SWITCH,
     .offset = offsetof(Preferences, fewer_flashes),
     .help = "Replace flashes and blinking with steady signs."},
    {.name = "large_text",
     .type = OPTION_SWITCH,
     .offset = offsetof(Preferences, large_text),
     .help = "Make the text larger."},
    {.name = "window_width",
     .type = OPTION_NUMBER,
     .offset = offsetof(Preferences, window_width),
     .max = 16384},
    {.name = "window_height",
     .type = OPTION_NUMBER,
     .offset = offsetof(Preferences, window_height),
     .max = 16384},
    {.name = "rumble",
     .type = OPTION_SWITCH,
     .offset = offsetof(Preferences, rumble),
     .initial = "on"},
    {.name = "swap_sticks", .type = OPTION_SWITCH, .offset = offsetof(Preferences, swap_sticks)},
    {.name = "lessons_done",
     .type = OPTION_SET,
     .offset = offsetof(Preferences, lessons_done),
     .words = lesson_words},
    INPUT_ACTIONS(BINDINGS) // Three rows for each action.
    RECENT("recent_1", 0),
    RECENT("recent_2", 1),
    RECENT("recent_3", 2),
    RECENT("recent_4", 3),
    RECENT("recent_5", 4),
};

void preferences_copy(const Option *option, Preferences *to, const Preferences *from)
{
    if (option->type == OPTION_TEXT)
        text_copy((char *)to + option->offset, option->size, (const char *)from + option->offset);
    else
        option_store(option, to, option_load(option, from));
}

void preferences_reset_bindings(Preferences *preferences, bool of_pad)
{
    for (const Option *row = preference_table; row < preference_table + PREFERENCE_COUNT; row++)
        if (row->words == (of_pad ? binding_pad_words : binding_key_words))
            option_table_reset(row, 1, preferences);
}

void preferences_remember(Preferences *preferences, const char *address)
{
    size_t dropped = 0;
    while (dropped < RECENT_COUNT - 1 && preferences->recent[dropped][0] &&
           strcasecmp(preferences->recent[dropped], address) != 0)
        dropped++;
    memmove(preferences->recent + 1, preferences->recent, dropped * ADDRESS_SIZE);
    text_copy(preferences->recent[0], ADDRESS_SIZE, address);
}
