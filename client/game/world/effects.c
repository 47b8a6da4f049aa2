#include "client/game/world/effects.h"

static const Micros flash_time = 100 * MILLISECOND;

void effects_hear(Effects *effects, const Event *event, Micros now)
{
    if (event->type != EVENT_HURT)
        return;
    effects->flashes[effects->oldest_flash] = (struct Flash){event->id, now + flash_time};
    effects->oldest_flash = (effects->oldest_flash + 1) % FLASH_COUNT;
}

bool effects_is_flashing(const Effects *effects, uint32_t id, Micros now)
{
    for (size_t i = 0; i < FLASH_COUNT; i++)
        if (effects->flashes[i].id == id && now < effects->flashes[i].until)
            return true;
    return false;
}
