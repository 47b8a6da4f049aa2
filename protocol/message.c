#include "protocol/message.h"

#include <string.h>

static void stream_hello(Stream *stream, Hello *hello)
{
    char magic[] = {'A', 'R', 'C', 'F'};
    stream_bytes(stream, magic, sizeof magic);
    stream_require(stream, memcmp(magic, "ARCF", sizeof magic) == 0, "it is not Arcfire's");
    stream_varint(stream, &hello->oldest, UINT32_MAX);
    stream_varint(stream, &hello->newest, UINT32_MAX);
    stream_bytes(stream, hello->ephemeral_key, KEY_BYTES);
}

static void stream_keys(Stream *stream, Keys *keys)
{
    stream_varint(stream, &keys->version, UINT32_MAX);
    stream_bytes(stream, keys->identity_key, KEY_BYTES);
    stream_bytes(stream, keys->ephemeral_key, KEY_BYTES);
}

static void stream_goodbye(Stream *stream, Goodbye *goodbye)
{
    stream_u8(stream, &goodbye->reason);
    stream_text(stream, goodbye->text, sizeof goodbye->text);
}

/* Bytes that do not read as these fields are a version 1 client's, which may send any. */
static void stream_join_capabilities(Stream *stream, Join *join)
{
    if (stream->error)
        return;
    stream_varint(stream, &join->capabilities, UINT32_MAX);
    if (join->capabilities & CAPABILITY_ROOMS) {
        stream_u8(stream, &join->intent);
        stream_u8(stream, &join->create_flags);
        stream_text(stream, join->room_password, sizeof join->room_password);
    }
    if (join->capabilities & CAPABILITY_COMMUNITY)
        stream_text(stream, join->room_type, sizeof join->room_type);
    if (stream->error && !stream->out) {
        stream->error = NULL;
        join->flags &= (uint8_t)~JOIN_CAPABILITIES;
        join->capabilities = join->intent = join->create_flags = 0;
        memset(join->room_password, 0, sizeof join->room_password);
        memset(join->room_type, 0, sizeof join->room_type);
    }
}

static void stream_join(Stream *stream, Join *join)
{
    stream_u8(stream, &join->flags);
    stream_text(stream, join->name, sizeof join->name);
    stream_text(stream, join->room, sizeof join->room);
    stream_text(stream, join->password, sizeof join->password);
    if (join->flags & JOIN_RESUME) {
        stream_bytes(stream, join->token, TOKEN_BYTES);
        stream_varint(stream, &join->last_line, UINT32_MAX);
    }
    /* A version 1 client may have set this flag without meaning anything by it. */
    if (!stream->out && stream_left(stream) < sizeof join->proof)
        join->flags &= (uint8_t)~JOIN_IDENTITY;
    if (join->flags & JOIN_IDENTITY) {
        stream_bytes(stream, join->proof.public_key, KEY_BYTES);
        stream_bytes(stream, join->proof.signature, SIGNATURE_BYTES);
    }
    if (join->flags & JOIN_CAPABILITIES)
        stream_join_capabilities(stream, join);
}

static void stream_welcome(Stream *stream, Welcome *welcome)
{
    stream_varint(stream, &welcome->number, PLAYER_MAX_NUMBER);
    stream_bytes(stream, welcome->token, TOKEN_BYTES);
    stream_text(stream, welcome->room, sizeof welcome->room);
    stream_text(stream, welcome->server, sizeof welcome->server);
    stream_varint(stream, &welcome->last_line, UINT32_MAX);
    stream_varint(stream, &welcome->lines_said, UINT32_MAX);
    if (stream->out ? welcome->capabilities == 0 : stream_left(stream) == 0)
        return;
    stream_varint(stream, &welcome->capabilities, UINT32_MAX);
    if (welcome->capabilities & CAPABILITY_ROOMS)
        stream_web_address(stream, &welcome->web);
    if (welcome->capabilities & CAPABILITY_RELEASE)
        stream_text(stream, welcome->release, sizeof welcome->release);
}

static void stream_rules(Stream *stream, RuleList *list)
{
    stream_varint(stream, &list->count, RULE_ROWS);
    for (uint32_t i = 0; i < list->count; i++) {
        stream_text(stream, list->rows[i].name, RULE_NAME_SIZE);
        stream_signed(stream, &list->rows[i].value, INT32_MIN, INT32_MAX);
    }
}

static void stream_map(Stream *stream, MapHeader *map)
{
    stream_signed(stream, &map->width, 1, MAP_MAX_SIDE);
    stream_signed(stream, &map->height, 1, MAP_MAX_SIDE);
    MapCaption *caption = &map->caption;
    if (!stream_has_more(stream, caption->title[0]))
        return;
    stream_text(stream, caption->title, sizeof caption->title);
    stream_text(stream, caption->author, sizeof caption->author);
    stream_u8(stream, &caption->look);
    /* Version 1 lets any bytes follow a message. */
    if (!stream->out && (stream->error || !caption->title[0])) {
        stream->error = NULL;
        memset(caption, 0, sizeof *caption);
    }
}

static void stream_cells(Stream *stream, CellRuns *list)
{
    stream_varint(stream, &list->count, MAP_RUNS);
    for (uint32_t i = 0; i < list->count; i++) {
        stream_u8(stream, &list->runs[i].cell);
        stream_varint(stream, &list->runs[i].length, MAP_MAX_RUN);
    }
}

static void stream_changes(Stream *stream, CellChanges *list)
{
    stream_varint(stream, &list->count, CHANGE_ROWS);
    for (uint32_t i = 0; i < list->count; i++) {
        stream_tile(stream, &list->rows[i].tile);
        stream_u8(stream, &list->rows[i].cell);
    }
}

static void stream_members(Stream *stream, MemberList *list)
{
    stream_varint(stream, &list->count, MEMBER_ROWS);
    for (uint32_t i = 0; i < list->count; i++) {
        stream_varint(stream, &list->rows[i].number, PLAYER_MAX_NUMBER);
        stream_u8(stream, &list->rows[i].presence);
        stream_text(stream, list->rows[i].name, NAME_SIZE);
    }
}

static void stream_scores(Stream *stream, ScoreList *list)
{
    stream_varint(stream, &list->tick_us, UINT32_MAX);
    stream_varint(stream, &list->count, SCORE_ROWS);
    for (uint32_t i = 0; i < list->count; i++) {
        ScoreRow *row = &list->rows[i];
        stream_varint(stream, &row->number, PLAYER_MAX_NUMBER);
        stream_varint(stream, &row->score, UINT32_MAX);
        stream_varint(stream, &row->kills, UINT32_MAX);
        stream_varint(stream, &row->downs, UINT32_MAX);
        stream_u8(stream, &row->health);
        stream_tile(stream, &row->tile);
    }
}

static void stream_round(Stream *stream, Round *round)
{
    uint8_t phase = (uint8_t)round->phase;
    uint16_t next_tick = (uint16_t)round->next_tick;
    stream_varint(stream, &round->number, UINT32_MAX);
    stream_varint(stream, &round->wave, UINT32_MAX);
    stream_u8(stream, &phase);
    stream_u16(stream, &next_tick);
    round->phase = phase == ROUND_OVER ? ROUND_OVER : ROUND_PLAYING;
    round->next_tick = next_tick;
}

static void stream_line(Stream *stream, Line *line)
{
    stream_varint(stream, &line->number, UINT32_MAX);
    stream_u8(stream, &line->kind);
    stream_varint(stream, &line->member, PLAYER_MAX_NUMBER);
    stream_text(stream, line->name, sizeof line->name);
    stream_text(stream, line->text, sizeof line->text);
}

static void stream_message(Stream *stream, Message *message)
{
    stream_u8(stream, &message->type);
    switch (message->type) {
    case MESSAGE_HELLO:
        stream_hello(stream, &message->hello);
        break;
    case MESSAGE_KEYS:
        stream_keys(stream, &message->keys);
        break;
    case MESSAGE_GOODBYE:
        stream_goodbye(stream, &message->goodbye);
        break;
    case MESSAGE_JOIN:
        stream_join(stream, &message->join);
        break;
    case MESSAGE_WELCOME:
        stream_welcome(stream, &message->welcome);
        break;
    case MESSAGE_RULES:
        stream_rules(stream, &message->rules);
        break;
    case MESSAGE_MAP:
        stream_map(stream, &message->map);
        break;
    case MESSAGE_CELLS:
        stream_cells(stream, &message->cells);
        break;
    case MESSAGE_CHANGES:
        stream_changes(stream, &message->changes);
        break;
    case MESSAGE_MEMBERS:
        stream_members(stream, &message->members);
        break;
    case MESSAGE_SCORES:
        stream_scores(stream, &message->scores);
        break;
    case MESSAGE_ROUND:
        stream_round(stream, &message->round);
        break;
    case MESSAGE_SAY:
        stream_text(stream, message->say.text, sizeof message->say.text);
        break;
    case MESSAGE_LINE:
        stream_line(stream, &message->line);
        break;
    case MESSAGE_BROWSE:
        stream_varint(stream, &message->browse_from, UINT16_MAX);
        break;
    case MESSAGE_ROOMS:
        stream_room_list(stream, &message->rooms);
        break;
    case MESSAGE_LOBBY:
        stream_lobby_status(stream, &message->lobby);
        break;
    case MESSAGE_SETTING:
        stream_setting(stream, &message->setting);
        break;
    case MESSAGE_REQUEST:
        stream_lobby_request(stream, &message->request);
        break;
    case MESSAGE_CAMPAIGN:
        stream_campaign_status(stream, &message->campaign);
        break;
    case MESSAGE_BUILD:
        stream_build(stream, &message->build);
        break;
    case MESSAGE_CHOICE:
        stream_choice(stream, &message->choice);
        break;
    case MESSAGE_POLICY:
        stream_policy(stream, &message->policy);
        break;
    case MESSAGE_QUERY:
        stream_query(stream, &message->query);
        break;
    case MESSAGE_ROOM_TYPE:
        stream_room_type(stream, &message->room_type);
        break;
    case MESSAGE_BOARD:
        stream_board_header(stream, &message->board);
        break;
    case MESSAGE_BOARD_ROW:
        stream_board_row(stream, &message->board_row);
        break;
    case MESSAGE_RECORDED:
        stream_recorded(stream, &message->recorded);
        break;
    case MESSAGE_MODERATE:
        stream_moderation_request(stream, &message->moderation);
        break;
    case MESSAGE_BALLOT:
        stream_ballot_status(stream, &message->ballot);
        break;
    default:
        break;
    }
}

void cell_runs_fill(CellRuns *list, const Map *map, int32_t *next)
{
    while (list->count < MAP_RUNS && *next < map_area(map)) {
        struct CellRun *run = &list->runs[list->count++];
        *run = (struct CellRun){.cell = map->cells[*next]};
        for (; *next < map_area(map) && map->cells[*next] == run->cell && run->length < MAP_MAX_RUN;
             ++*next)
            run->length++;
    }
}

size_t message_write(const Message *message, uint8_t bytes[MESSAGE_MAX_BYTES])
{
    Message copy = *message;
    Stream stream = stream_writer(bytes, MESSAGE_MAX_BYTES);
    stream_message(&stream, &copy);
    ASSERT(!stream.error);
    return stream.at;
}

const char *message_read(Message *message, const uint8_t *bytes, size_t size)
{
    Stream stream = stream_reader(bytes, size);
    memset(message, 0, sizeof *message);
    stream_message(&stream, message);
    return stream.error;
}
