/* Names the screens. */
#pragma once

#include <stdbool.h>

typedef enum Screen {
    SCREEN_TITLE,
    SCREEN_SETTINGS,
    SCREEN_FORM,
    SCREEN_CONNECTING,
    SCREEN_PLAYING,
    SCREEN_PAUSE,
    SCREEN_RECONNECTING,
    SCREEN_INVITE,
    /* These are in replay/replay_screens.h, in the same order. */
    SCREEN_REPLAY_LIST,
    SCREEN_REPLAY_LOADING,
    SCREEN_REPLAY_FAILED,
    SCREEN_REPLAY_QUESTION,
    SCREEN_REPLAY,
    SCREEN_REPLAY_MENU,
    /* These are in room_screens.h. */
    SCREEN_SETUP,
    SCREEN_ROOM_LIST,
    SCREEN_NEW_ROOM,
    SCREEN_ROOM_ENTRY,
    SCREEN_ROOM,
    SCREEN_PLAYERS,
    SCREEN_MODERATION,
    SCREEN_LEADERBOARD,
    SCREEN_GREETING,
} Screen;

static inline bool screen_is_for_replays(Screen screen)
{
    return screen >= SCREEN_REPLAY_LIST && screen <= SCREEN_REPLAY_MENU;
}
