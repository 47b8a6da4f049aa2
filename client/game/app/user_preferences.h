/* Holds the preferences that are in effect, and remembers what they were when last saved, so that
 * the platform is asked to store only what the player has changed. */
#pragma once

#include "client/game/platform/platform.h"

typedef struct UserPreferences {
    Platform *platform;
    Preferences current; /* the menus edit these in place */
    Preferences at_last_save;
} UserPreferences;

void user_preferences_init(UserPreferences *preferences, Platform *platform,
                           const Preferences *initial);

/* Remembers the request's name, room and server. Call it only once a server has accepted them, so
 * that a typing mistake is never remembered. */
void user_preferences_note_join(UserPreferences *preferences, const JoinRequest *request);

void user_preferences_save(UserPreferences *preferences);

/* Call it in each frame. It saves a finished lesson or a new binding at once, since a browser's tab
 * can be closed without warning. */
void user_preferences_save_progress(UserPreferences *preferences);
