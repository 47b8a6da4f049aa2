#include "client/game/app/user_preferences.h"

#include "common/base/text.h"

#include <string.h>

void user_preferences_init(UserPreferences *preferences, Platform *platform,
                           const Preferences *initial)
{
    preferences->platform = platform;
    preferences->current = preferences->at_last_save = *initial;
}

void user_preferences_note_join(UserPreferences *preferences, const JoinRequest *request)
{
    Preferences *current = &preferences->current;
    text_copy(current->name, sizeof current->name, request->name);
    if (!request->room_is_from_link)
        text_copy(current->room, sizeof current->room, request->room);
    preferences_remember(current, join_request_address(request).text);
}

void user_preferences_save(UserPreferences *preferences)
{
    platform_save_preferences(preferences->platform, &preferences->at_last_save,
                              &preferences->current);
    preferences->at_last_save = preferences->current;
}

void user_preferences_save_progress(UserPreferences *preferences)
{
    const Preferences *now = &preferences->current, *saved = &preferences->at_last_save;
    if (now->lessons_done != saved->lessons_done ||
        memcmp(&now->bindings, &saved->bindings, sizeof now->bindings) != 0)
        user_preferences_save(preferences);
}
