#include "protocol/community_messages.h"

#include "protocol/replay_name.h"

static void stream_switch(Stream *stream, bool *value)
{
    uint8_t byte = *value;
    stream_u8(stream, &byte);
    *value = byte & 1;
}

static void stream_board_name(Stream *stream, BoardName *name)
{
    stream_text(stream, name->room_type, sizeof name->room_type);
    stream_u8(stream, &name->difficulty);
    stream_varint(stream, &name->team_size, BOARD_LARGEST_TEAM);
    stream_varint(stream, &name->day, UINT32_MAX);
}

static void stream_replay_name(Stream *stream, char name[REPLAY_NAME_SIZE])
{
    stream_text(stream, name, REPLAY_NAME_SIZE);
    stream_require(stream, !name[0] || replay_name_is_valid(name, ""), "it misnames a replay");
}

/* It is optional, and so stands apart from the rest of the name, after the other fields. */
static bool stream_board_map(Stream *stream, BoardName *name)
{
    if (stream_has_more(stream, name->map[0]))
        stream_text(stream, name->map, sizeof name->map);
    return name->map[0];
}

void stream_policy(Stream *stream, Policy *policy)
{
    stream_u8(stream, &policy->flags);
    stream_text(stream, policy->room_type, sizeof policy->room_type);
}

void stream_room_type(Stream *stream, RoomTypeRow *row)
{
    stream_varint(stream, &row->index, ROOM_TYPES_MAX - 1);
    stream_varint(stream, &row->count, ROOM_TYPES_MAX);
    stream_require(stream, row->index < row->count, "it is past the end of its list");
    stream_text(stream, row->name, sizeof row->name);
    stream_text(stream, row->title, sizeof row->title);
    stream_text(stream, row->description, sizeof row->description);
    stream_varint(stream, &row->size, PLAYER_MAX_NUMBER);
    stream_u8(stream, &row->flags);
}

void stream_query(Stream *stream, ClientQuery *query)
{
    stream_u8(stream, &query->type);
    if (query->type != QUERY_BOARD)
        return;
    stream_board_name(stream, &query->board);
    stream_board_map(stream, &query->board);
}

void stream_board_header(Stream *stream, BoardHeader *header)
{
    stream_u8(stream, &header->status);
    stream_board_name(stream, &header->name);
    stream_text(stream, header->title, sizeof header->title);
    stream_u8(stream, &header->flags);
    stream_varint(stream, &header->team_sizes, UINT32_MAX);
    stream_varint(stream, &header->count, BOARD_ROWS);
    stream_web_address(stream, &header->web);
    if (!stream_board_map(stream, &header->name))
        return;
    stream_text(stream, header->map_title, sizeof header->map_title);
    stream_text(stream, header->previous_map, sizeof header->previous_map);
    stream_text(stream, header->next_map, sizeof header->next_map);
}

void stream_board_row(Stream *stream, BoardRow *row)
{
    stream_varint(stream, &row->rank, BOARD_ROWS);
    stream_require(stream, row->rank > 0, "its rank is 0");
    stream_varint(stream, &row->round, UINT32_MAX);
    stream_varint(stream, &row->day, UINT32_MAX);
    stream_u8(stream, &row->outcome);
    stream_varint(stream, &row->wave, UINT32_MAX);
    stream_varint(stream, &row->score, UINT32_MAX);
    stream_varint(stream, &row->seconds, UINT32_MAX);
    stream_varint(stream, &row->players, UINT32_MAX);
    stream_varint(stream, &row->bots, UINT32_MAX);
    stream_varint(stream, &row->count, BOARD_NAMES);
    for (struct BoardPlayer *player = row->names; player < row->names + row->count; player++) {
        stream_text(stream, player->name, sizeof player->name);
        stream_u8(stream, &player->flags);
    }
    stream_replay_name(stream, row->replay);
}

void stream_recorded(Stream *stream, Recorded *recorded)
{
    stream_varint(stream, &recorded->round, UINT32_MAX);
    stream_switch(stream, &recorded->is_ranked);
    stream_varint(stream, &recorded->rank, BOARD_LOWEST_RANK);
    stream_board_name(stream, &recorded->board);
    stream_replay_name(stream, recorded->replay);
    stream_board_map(stream, &recorded->board);
}

void stream_moderation_request(Stream *stream, ModerationRequest *request)
{
    stream_u8(stream, &request->type);
    stream_varint(stream, &request->target, PLAYER_MAX_NUMBER);
    stream_text(stream, request->name, sizeof request->name);
    stream_varint(stream, &request->seconds, SANCTION_MAX_SECONDS);
    stream_text(stream, request->reason, sizeof request->reason);
}

void stream_ballot_status(Stream *stream, BallotStatus *status)
{
    stream_u8(stream, &status->stage);
    stream_switch(stream, &status->may_vote);
    stream_varint(stream, &status->yes, PLAYER_MAX_NUMBER);
    stream_varint(stream, &status->no, PLAYER_MAX_NUMBER);
    stream_varint(stream, &status->voters, PLAYER_MAX_NUMBER);
    stream_varint(stream, &status->left_ms, UINT32_MAX);
    stream_text(stream, status->target, sizeof status->target);
    stream_text(stream, status->caller, sizeof status->caller);
}
