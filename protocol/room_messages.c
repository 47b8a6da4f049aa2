#include "protocol/room_messages.h"

void stream_room_list(Stream *stream, RoomList *list)
{
    stream_text(stream, list->server, sizeof list->server);
    stream_varint(stream, &list->total, UINT16_MAX);
    stream_varint(stream, &list->first, UINT16_MAX);
    stream_varint(stream, &list->count, ROOM_ROWS);
    for (RoomRow *row = list->rows; row < list->rows + list->count; row++) {
        stream_text(stream, row->name, sizeof row->name);
        stream_text(stream, row->mode, sizeof row->mode);
        stream_varint(stream, &row->players, PLAYER_MAX_NUMBER);
        stream_varint(stream, &row->max_players, PLAYER_MAX_NUMBER);
        stream_varint(stream, &row->wave, UINT16_MAX);
        stream_u8(stream, &row->flags);
    }
}

void stream_lobby_status(Stream *stream, LobbyStatus *status)
{
    stream_u8(stream, &status->stage);
    stream_u8(stream, &status->flags);
    stream_varint(stream, &status->left_ms, UINT32_MAX);
    stream_varint(stream, &status->leader, PLAYER_MAX_NUMBER);
    stream_varint(stream, &status->count, LOBBY_ROWS);
    for (struct LobbyRow *row = status->rows; row < status->rows + status->count; row++) {
        stream_varint(stream, &row->number, PLAYER_MAX_NUMBER);
        stream_u8(stream, &row->flags);
        stream_u8(stream, &row->colour);
    }
}

void stream_setting(Stream *stream, Setting *setting)
{
    stream_varint(stream, &setting->index, SETTINGS_MAX - 1);
    stream_text(stream, setting->key, sizeof setting->key);
    stream_text(stream, setting->label, sizeof setting->label);
    stream_varint(stream, &setting->value, SETTING_OPTIONS_MAX - 1);
    stream_varint(stream, &setting->count, SETTING_OPTIONS_MAX);
    stream_require(stream, setting->value < setting->count, "its value is not among its options");
    for (uint32_t i = 0; i < setting->count; i++)
        stream_text(stream, setting->options[i], LABEL_SIZE);
}

void stream_lobby_request(Stream *stream, LobbyRequest *request)
{
    stream_u8(stream, &request->type);
    stream_varint(stream, &request->target, UINT32_MAX);
    stream_varint(stream, &request->value, UINT32_MAX);
    stream_text(stream, request->name, sizeof request->name);
}
