/* What a client knows of its room's lobby. Only a room that a player made has one. */
#pragma once

#include "client/core/session/event.h"

typedef struct LobbyState {
    bool exists;
    LobbyStatus status;
    Micros deadline; /* of the wait or the countdown */
    uint32_t setting_count;
    Setting *settings; /* room for SETTINGS_MAX, once one has come; their texts are clean */
} LobbyState;

void lobby_state_destroy(LobbyState *lobby);

/* Forgets the lobby, as at the start of a connection. */
void lobby_state_clear(LobbyState *lobby);

void lobby_state_take_status(LobbyState *lobby, const LobbyStatus *status, const Listener *listener,
                             Micros now);
void lobby_state_take_setting(LobbyState *lobby, const Setting *setting);

/* Whether the players are in the lobby, and not in a round. */
static inline bool lobby_state_is_open(const LobbyState *lobby)
{
    return lobby->exists && !lobby_stage_is_round(lobby->status.stage);
}

static inline bool lobby_state_is_paused(const LobbyState *lobby)
{
    return lobby->exists && lobby->status.stage == LOBBY_PAUSED;
}

static inline bool lobby_state_is_leader(const LobbyState *lobby, uint32_t number)
{
    return lobby->exists && lobby->status.leader == number;
}

/* NULL on a server that has no maps. */
const Setting *lobby_state_map_setting(const LobbyState *lobby);

/* MEMBER_READY and MEMBER_BOT, or 0 for a number that nobody has. */
uint8_t lobby_state_member_flags(const LobbyState *lobby, uint32_t number);

/* Whether the member leads a room in which everyone else is a bot, during a round. */
bool lobby_state_may_pause(const LobbyState *lobby, uint32_t number);
