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
} Screen;
