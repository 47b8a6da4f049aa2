/* Plays the music and the sound effects through SDL_mixer, the effects on fixed pools of voices.
 * If there is no audio device, every call succeeds and does nothing. */
#pragma once

#include "client/game/view/frame_view.h"

typedef struct Sound Sound;

Sound *sound_open(void);
void sound_close(Sound *sound);

void sound_apply_preferences(Sound *sound, const Preferences *preferences);

/* Call it once a frame. `frame` is NULL while no game is shown. */
void sound_update(Sound *sound, const FrameView *frame, Micros now);

/* Plays the event's sound, if it has one, as heard at `listener` by the room's own member. */
void sound_on_event(Sound *sound, const Event *event, Point listener, const RoomState *room);

/* Cuts off the effects that are playing. */
void sound_stop_effects(Sound *sound);

/* A click for the menus. */
void sound_tick(Sound *sound);

/* How many sounds have been started, for a trace. */
uint64_t sound_started(const Sound *sound);
