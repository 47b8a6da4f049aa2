/* Remembers when things happened in the campaign, so that the HUD can announce each for a while.
 * The words come from the room's state when they are drawn, since an event can arrive just before
 * the message that completes it. */
#pragma once

#include "client/core/session/room_state.h"

/* Each time is 0 until it has happened. */
typedef struct Announcements {
    Micros stage_began; /* or the wave, when one follows another with no rest */
    Micros boss_appeared, life_spent, upgraded;
    Upgrade upgrade; /* the player's newest */
    uint32_t chamber;
} Announcements;

void announcements_on_event(Announcements *announcements, const Event *event, const RoomState *room,
                            Micros now);

/* From 1 to 0, for something that began at `since` and is announced for `span`. */
double announcement_opacity(Micros since, Micros span, Micros now);
