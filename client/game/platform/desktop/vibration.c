#include "client/game/platform/vibration.h"

void vibration_play(SDL_GameController *pad, Vibration vibration)
{
    SDL_GameControllerRumble(pad, (Uint16)(vibration.low * UINT16_MAX),
                             (Uint16)(vibration.high * UINT16_MAX), (Uint32)vibration.duration_ms);
}
