/* These enums name the screens, and the actions that a player can choose on them. */
#pragma once

typedef enum Screen {
    SCREEN_TITLE,
    SCREEN_SETTINGS,
    SCREEN_FORM,
    SCREEN_CONNECTING,
    SCREEN_PLAYING,
    SCREEN_PAUSE,
    SCREEN_RECONNECTING,
} Screen;

typedef enum MenuAction {
    ACTION_NONE,
    ACTION_ADJUST, /* the menu has moved the focus, a switch or a slider */
    ACTION_TYPE,   /* a finger has tapped a field, so it wants a keyboard */
    ACTION_OPEN_TITLE,
    ACTION_OPEN_SETTINGS,
    ACTION_OPEN_FORM,
    ACTION_PICK_SERVER,
    ACTION_TURN_PAGE,
    ACTION_JOIN,
    ACTION_JOIN_ANY_ROOM,
    ACTION_RESUME,
    ACTION_LEAVE,
    ACTION_QUIT,
} MenuAction;
