/* Names the screens. */
#pragma once

typedef enum Screen {
    SCREEN_TITLE,
    SCREEN_SETTINGS,
    SCREEN_FORM,
    SCREEN_CONNECTING,
    SCREEN_PLAYING,
    SCREEN_PAUSE,
    SCREEN_RECONNECTING,
    SCREEN_INVITE,
    /* These are in room_screens.h. */
    SCREEN_SETUP,
    SCREEN_ROOM_LIST,
    SCREEN_NEW_ROOM,
    SCREEN_ROOM_ENTRY,
    SCREEN_ROOM,
    SCREEN_PLAYERS,
} Screen;
