/* The game's sounds, on a pool of voices. With no audio device every call does nothing. */
#pragma once

#include "client/core/session/event.h"

typedef struct Sound Sound;

Sound *sound_open(void);
void sound_close(Sound *sound);

void sound_set_volume(Sound *sound, int percent);

/* Plays whatever goes with an event, as heard from `ear` by the member numbered `own`. */
void sound_on_event(Sound *sound, const Event *event, Point ear, uint32_t own);

/* A click for the menus. */
void sound_tick(Sound *sound);

/* How many sounds have been started, for a trace. */
uint64_t sound_started(const Sound *sound);
