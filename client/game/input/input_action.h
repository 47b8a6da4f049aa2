/* Lists what a player can do in a game with one key or button. A row gives an action its stored
 * preferences, its line on the settings screen and its prompt. app/play.c acts on it. */
#pragma once

/* The constant, the name in the preferences, the label, two keys or mouse buttons, and a gamepad
 * button. The last three are words from binding.c. Add a row at the end: where a player has already
 * given its key to another action, the earlier row keeps it. */
#define INPUT_ACTIONS(ROW)                                                 \
    ROW(UP, "up", "Step up", "w", "up", "dpad_up")                         \
    ROW(DOWN, "down", "Step down", "s", "down", "dpad_down")               \
    ROW(LEFT, "left", "Step left", "a", "left", "dpad_left")               \
    ROW(RIGHT, "right", "Step right", "d", "right", "dpad_right")          \
    ROW(BOLT, "bolt", "Bolt", "mouse_left", "none", "right_trigger")       \
    ROW(LOB, "lob", "Lob", "mouse_right", "space", "left_trigger")         \
    ROW(SCORES, "scores", "Scores", "tab", "none", "back")                 \
    ROW(CHAT, "chat", "Chat", "enter", "keypad_enter", "north")            \
    ROW(READY, "ready", "Ready", "r", "none", "south")                     \
    ROW(INVITE, "invite", "Invite", "i", "none", "west")                   \
    ROW(MENU, "menu", "Menu", "escape", "none", "start")                   \
    ROW(STATISTICS, "statistics", "Statistics", "f3", "none", "none")      \
    ROW(FULL_SCREEN, "full_screen", "Full screen", "f11", "none", "none")  \
    ROW(MARKER, "marker", "Marker", "q", "mouse_middle", "right_shoulder") \
    ROW(VOTE_YES, "vote_yes", "Vote yes", "y", "none", "left_shoulder")    \
    ROW(VOTE_NO, "vote_no", "Vote no", "n", "none", "east")                \
    ROW(RECORD, "record", "Record", "f9", "none", "none")

typedef enum InputAction {
#define ROW(id, ...) INPUT_##id,
    INPUT_ACTIONS(ROW)
#undef ROW
        INPUT_ACTION_COUNT,
    INPUT_NONE = INPUT_ACTION_COUNT
} InputAction;
