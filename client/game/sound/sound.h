/* Plays the sound effects through SDL_mixer, on a fixed pool of voices. If there is no audio
 * device, every call succeeds and does nothing. */
#pragma once

#include "client/core/session/event.h"

typedef struct Sound Sound;

Sound *sound_open(void);
void sound_close(Sound *sound);

void sound_set_volume(Sound *sound, int percent);

/* Plays the event's sound, if it has one, as heard at `listener` by the member numbered `own`. */
void sound_on_event(Sound *sound, const Event *event, Point listener, uint32_t own);

/* A click for the menus. */
void sound_tick(Sound *sound);

/* How many sounds have been started, for a trace. */
uint64_t sound_started(const Sound *sound);
