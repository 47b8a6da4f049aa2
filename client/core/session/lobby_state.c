#include "client/core/session/lobby_state.h"

#include "common/base/text.h"

#include <stdlib.h>
#include <string.h>

void lobby_state_destroy(LobbyState *lobby)
{
    free(lobby->settings);
}

void lobby_state_clear(LobbyState *lobby)
{
    lobby->exists = false;
    lobby->setting_count = 0;
}

void lobby_state_take_status(LobbyState *lobby, const LobbyStatus *status, const Listener *listener,
                             Micros now)
{
    bool changed = !lobby->exists || lobby->status.stage != status->stage;
    lobby->exists = true;
    lobby->status = *status;
    lobby->deadline = now + status->left_ms * MILLISECOND;
    if (changed)
        listener_emit(listener, (Event){.type = EVENT_LOBBY, .count = status->stage});
}

void lobby_state_take_setting(LobbyState *lobby, const Setting *setting)
{
    /* They first come in order, so one that skips ahead would leave a gap. */
    if (setting->index > lobby->setting_count)
        return;
    if (!lobby->settings)
        lobby->settings = allocate(SETTINGS_MAX, sizeof(Setting));
    lobby->setting_count = MAX(lobby->setting_count, setting->index + 1);
    Setting *kept = &lobby->settings[setting->index];
    *kept = *setting;
    text_copy_clean(kept->key, LABEL_SIZE, setting->key);
    text_copy_clean(kept->label, LABEL_SIZE, setting->label);
    for (uint32_t i = 0; i < setting->count; i++)
        text_copy_clean(kept->options[i], LABEL_SIZE, setting->options[i]);
}

const Setting *lobby_state_map_setting(const LobbyState *lobby)
{
    for (uint32_t i = 0; i < lobby->setting_count; i++)
        if (strcmp(lobby->settings[i].key, "map") == 0)
            return &lobby->settings[i];
    return NULL;
}

uint8_t lobby_state_member_flags(const LobbyState *lobby, uint32_t number)
{
    for (uint32_t i = 0; lobby->exists && i < lobby->status.count; i++)
        if (lobby->status.rows[i].number == number)
            return lobby->status.rows[i].flags;
    return 0;
}

bool lobby_state_may_pause(const LobbyState *lobby, uint32_t number)
{
    if (!lobby_state_is_leader(lobby, number) || lobby_state_is_open(lobby))
        return false;
    for (uint32_t i = 0; i < lobby->status.count; i++)
        if (lobby->status.rows[i].number != number && !(lobby->status.rows[i].flags & MEMBER_BOT))
            return false;
    return true;
}
