#include "common/net/a2s/query.h"

#include "common/base/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MARK UINT32_MAX
#define INFO_REQUEST "Source Engine Query"
#define FOLDER "arcfire"

enum {
    TYPE_ASK_INFO = 'T',
    TYPE_ASK_PLAYERS = 'U',
    TYPE_CHALLENGE = 'A',
    TYPE_INFO = 'I',
    TYPE_PLAYERS = 'D',
    SOURCE_PROTOCOL = 17,
    HAS_KEYWORDS = 0x20,
    PLAYER_BYTES = 10, /* beside the letters of the name */
};

/* Reading past the end gives zeros, and is remembered. */
typedef struct QueryReader {
    const uint8_t *at, *end;
    bool overrun;
} QueryReader;

/* Numbers are little-endian. */
static uint32_t take_number(QueryReader *reader, int bytes)
{
    uint32_t value = 0;
    reader->overrun |= reader->end - reader->at < bytes;
    for (int i = 0; i < bytes && !reader->overrun; i++)
        value |= (uint32_t)*reader->at++ << 8 * i;
    return value;
}

static const char *take_text(QueryReader *reader)
{
    const uint8_t *text = reader->at, *zero = memchr(text, 0, (size_t)(reader->end - text));
    reader->overrun |= !zero;
    reader->at = zero ? zero + 1 : reader->end;
    return zero ? (const char *)text : "";
}

static uint32_t keyword_number(const char *keywords, const char *key, uint32_t otherwise)
{
    const char *found = strstr(keywords, key);
    return found ? (uint32_t)strtoul(found + strlen(key), NULL, 10) : otherwise;
}

static bool take_info(QueryReader *reader, QueryInfo *info)
{
    take_number(reader, 1);
    text_copy_clean(info->name, sizeof info->name, take_text(reader));
    text_copy_clean(info->preset, sizeof info->preset, take_text(reader));
    bool ours = strcmp(take_text(reader), FOLDER) == 0;
    take_text(reader);
    take_number(reader, 2);
    info->players = take_number(reader, 1);
    info->max_players = take_number(reader, 1);
    take_number(reader, 3);
    info->has_password = take_number(reader, 1);
    take_number(reader, 1);
    text_copy_clean(info->release, sizeof info->release, take_text(reader));
    const char *keywords = take_number(reader, 1) == HAS_KEYWORDS ? take_text(reader) : "";
    info->players = keyword_number(keywords, "online:", info->players);
    info->max_players = keyword_number(keywords, "slots:", info->max_players);
    return ours;
}

bool query_is_marked(const uint8_t *bytes, size_t size)
{
    return take_number(&(QueryReader){bytes, bytes + size, false}, 4) == MARK;
}

Query query_read(const uint8_t *bytes, size_t size)
{
    Query query = {QUERY_UNKNOWN, QUERY_NO_CHALLENGE, .info.players = 0};
    QueryReader reader = {bytes, bytes + size, false};
    uint32_t type = take_number(&reader, 4) == MARK ? take_number(&reader, 1) : 0;
    if (type == TYPE_ASK_INFO && strcmp(take_text(&reader), INFO_REQUEST) == 0) {
        query.kind = QUERY_ASK_INFO;
        if (reader.end - reader.at >= 4)
            query.challenge = take_number(&reader, 4);
    } else if (type == TYPE_ASK_PLAYERS || type == TYPE_CHALLENGE) {
        query.kind = type == TYPE_CHALLENGE ? QUERY_CHALLENGE : QUERY_ASK_PLAYERS;
        query.challenge = take_number(&reader, 4);
    } else if (type == TYPE_INFO && take_info(&reader, &query.info)) {
        query.kind = QUERY_INFO;
    }
    if (reader.overrun)
        query.kind = QUERY_UNKNOWN;
    return query;
}

static uint8_t *put_number(uint8_t *at, uint32_t value, int bytes)
{
    for (int i = 0; i < bytes; i++)
        *at++ = (uint8_t)(value >> 8 * i);
    return at;
}

static uint8_t *put_text(uint8_t *at, const char *text)
{
    return mempcpy(at, text, strlen(text) + 1);
}

static uint8_t *put_header(uint8_t *at, uint32_t type)
{
    return put_number(put_number(at, MARK, 4), type, 1);
}

static uint8_t *put_info(uint8_t *at, const QueryInfo *info)
{
    at = put_number(put_header(at, TYPE_INFO), SOURCE_PROTOCOL, 1);
    at = put_text(at, info->name);
    at = put_text(at, info->preset); /* as the map */
    at = put_text(at, FOLDER);
    at = put_text(at, "Arcfire");
    at = put_number(at, 0, 2); /* no Steam application */
    at = put_number(at, MIN(info->players, UINT8_MAX), 1);
    at = put_number(at, MIN(info->max_players, UINT8_MAX), 1);
    at = put_number(at, 0, 1);   /* bots, which a server cannot tell from people */
    at = put_number(at, 'd', 1); /* dedicated */
    at = put_number(at, 'l', 1); /* Linux */
    at = put_number(at, info->has_password, 1);
    at = put_number(at, 0, 1); /* no anti-cheat service */
    at = put_text(at, info->release);

    /* The format's own counts stop at 255. */
    char keywords[QUERY_TEXT_SIZE];
    snprintf(keywords, sizeof keywords, "online:%u,slots:%u", info->players, info->max_players);
    return put_text(put_number(at, HAS_KEYWORDS, 1), keywords);
}

size_t query_write(const Query *query, uint8_t bytes[QUERY_MAX_BYTES])
{
    ASSERT(query->kind != QUERY_UNKNOWN);
    if (query->kind == QUERY_INFO)
        return (size_t)(put_info(bytes, &query->info) - bytes);
    uint8_t *at =
        query->kind == QUERY_ASK_INFO
            ? put_text(put_header(bytes, TYPE_ASK_INFO), INFO_REQUEST)
            : put_header(bytes, query->kind == QUERY_CHALLENGE ? TYPE_CHALLENGE : TYPE_ASK_PLAYERS);
    return (size_t)(put_number(at, query->challenge, 4) - bytes);
}

size_t query_write_players(const QueryPlayer *players, size_t count, uint8_t bytes[QUERY_MAX_BYTES])
{
    uint8_t *listed = put_header(bytes, TYPE_PLAYERS), *at = put_number(listed, 0, 1);
    for (size_t i = 0; i < count; i++) {
        if ((size_t)(at - bytes) + PLAYER_BYTES + strlen(players[i].name) > QUERY_MAX_BYTES)
            break;
        float seconds = (float)players[i].connected_for / (float)SECOND;
        uint32_t bits;
        memcpy(&bits, &seconds, sizeof bits);
        at = put_text(put_number(at, (*listed)++, 1), players[i].name);
        at = put_number(put_number(at, players[i].score, 4), bits, 4);
    }
    return (size_t)(at - bytes);
}
