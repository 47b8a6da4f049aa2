#include "server/core/lobby/status.h"

#include "server/core/connection/limits.h"

/* A paused room sends no snapshots, and its clients must not take that for a lost connection. */
#define KEEP_ALIVE (500 * MILLISECOND)

uint8_t status_flags(const Room *room)
{
    bool locked = room->lobby && room->lobby->settings.values[SETTING_LOCKED];
    return (room_password(room)[0] ? ROOM_HAS_PASSWORD : 0) | (locked ? ROOM_LOCKED : 0);
}

static Micros deadline_of(const Lobby *lobby)
{
    return lobby->stage == LOBBY_COUNTDOWN ? lobby->countdown_ends : lobby->wait_ends;
}

static Message describe(const Room *room, Micros now)
{
    const Lobby *lobby = room->lobby;
    Message message = {.type = MESSAGE_LOBBY,
                       .lobby = {.stage = (uint8_t)lobby->stage, .flags = status_flags(room)}};
    LobbyStatus *status = &message.lobby;
    if (deadline_of(lobby) != NEVER)
        status->left_ms = (uint32_t)(MAX(deadline_of(lobby) - now, 0) / MILLISECOND);
    MEMBERS_EACH (seat, &room->members) {
        if (seat->id == lobby->leader_id)
            status->leader = seat->number;
        bool ready = seat->ready || !seat_is_person_in_lobby(seat);
        status->rows[status->count++] = (struct LobbyRow){
            seat->number,
            (ready ? MEMBER_READY : 0) | (seat_is_bot_in_lobby(seat) ? MEMBER_BOT : 0),
            seat->colour};
    }
    return message;
}

/* The time left is not compared, since clients count it down themselves. */
static bool is_same(const LobbyStatus *a, const LobbyStatus *b)
{
    if (a->stage != b->stage || a->flags != b->flags || a->leader != b->leader ||
        a->count != b->count)
        return false;
    for (uint32_t i = 0; i < a->count; i++)
        if (a->rows[i].number != b->rows[i].number || a->rows[i].flags != b->rows[i].flags ||
            a->rows[i].colour != b->rows[i].colour)
            return false;
    return true;
}

static Message describe_setting(const Lobby *lobby, const Catalog *catalog, SettingIndex index)
{
    return (Message){.type = MESSAGE_SETTING,
                     .setting = settings_describe(&lobby->settings, catalog, index)};
}

void status_send_all(const Room *room, const Catalog *catalog, Connection *connection, Micros now)
{
    Message message;
    for (SettingIndex index = 0; index < room->lobby->settings.count; index++) {
        message = describe_setting(room->lobby, catalog, index);
        connection_send(connection, &message);
    }
    message = describe(room, now);
    connection_send(connection, &message);
}

void status_publish(Room *room, const Catalog *catalog, Micros now)
{
    Lobby *lobby = room->lobby;
    Message message = describe(room, now);
    bool due = !is_same(&message.lobby, &lobby->sent) ||
               deadline_of(lobby) != lobby->sent_deadline ||
               (lobby->stage == LOBBY_PAUSED && now >= lobby->next_keep_alive);
    if (due && bucket_take(&lobby->broadcasts, LOBBY_BROADCAST_RATE, now)) {
        members_broadcast_to(&room->members, CAPABILITY_ROOMS, &message);
        lobby->sent = message.lobby;
        lobby->sent_deadline = deadline_of(lobby);
        lobby->next_keep_alive = now + KEEP_ALIVE;
    }
    if (lobby->options_changed)
        lobby->sent_values[SETTING_MODE] = lobby->sent_values[SETTING_PLAYERS] =
            lobby->sent_values[SETTING_MAP] = UINT8_MAX;
    lobby->options_changed = false;
    for (SettingIndex index = 0; index < lobby->settings.count; index++) {
        uint8_t value = lobby->settings.values[index];
        if (value == lobby->sent_values[index] ||
            !bucket_take(&lobby->broadcasts, LOBBY_BROADCAST_RATE, now))
            continue;
        message = describe_setting(lobby, catalog, index);
        members_broadcast_to(&room->members, CAPABILITY_ROOMS, &message);
        lobby->sent_values[index] = value;
    }
}
