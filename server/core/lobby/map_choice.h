/* The options of a lobby's Map setting. The first is whatever the room's type plays. */
#pragma once

#include "protocol/room_messages.h"
#include "server/core/types/map_library.h"

enum { LOBBY_MOST_MAPS = SETTING_OPTIONS_MAX - 2 };

typedef struct MapChoices {
    /* They point into the library. The first name is empty. */
    const char *names[SETTING_OPTIONS_MAX], *titles[SETTING_OPTIONS_MAX];
    uint32_t count;
} MapChoices;

MapChoices map_choices(const MapLibrary *library, const Rotation *rotation);

/* 0 if it is not among them. */
uint32_t map_choices_position(const MapChoices *choices, const char *name);
