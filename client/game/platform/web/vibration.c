#include "client/game/platform/vibration.h"

#include "client/game/platform/web/page.h"

/* SDL does not say which of the browser's pads this is, so the page takes the one used last. */
void vibration_play(SDL_GameController *pad, Vibration vibration)
{
    (void)pad;
    page_gamepad_vibrate(vibration.low, vibration.high, vibration.duration_ms);
}
