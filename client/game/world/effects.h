/* What lingers on the screen after an event in the world: the flash of something hurt. Effects are
 * only for show, and nothing in the game depends on them. */
#pragma once

#include "client/core/event.h"

enum { FLASH_COUNT = 64 };

/* All zero is none. */
typedef struct Effects {
    struct Flash {
        uint32_t id;
        Micros until;
    } flashes[FLASH_COUNT];
    size_t oldest_flash;
} Effects;

void effects_hear(Effects *effects, const Event *event, Micros now);
bool effects_is_flashing(const Effects *effects, uint32_t id, Micros now);
