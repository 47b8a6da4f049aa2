#include "protocol/stream.h"

#include "common/rules/motion.h"

#include <string.h>

static const char out_of_range[] = "a number in it is out of range";

void stream_bytes(Stream *stream, void *bytes, size_t size)
{
    if (!stream_has(stream, size)) {
        if (!stream->out)
            memset(bytes, 0, size);
        return;
    }
    if (stream->out)
        memcpy(stream->out + stream->at, bytes, size);
    else
        memcpy(bytes, stream->in + stream->at, size);
    stream->at += size;
}

void stream_skip(Stream *stream, size_t size)
{
    if (stream_has(stream, size))
        stream->at += size;
}

static void write_varint(Stream *stream, uint32_t value)
{
    do {
        uint8_t byte = (uint8_t)((value & 0x7f) | (value > 0x7f ? 0x80 : 0));
        stream_u8(stream, &byte);
        value >>= 7;
    } while (value);
}

static uint64_t read_varint(Stream *stream)
{
    uint64_t value = 0;
    for (int shift = 0; shift < 35; shift += 7) {
        uint8_t byte = 0;
        stream_u8(stream, &byte);
        value |= (uint64_t)(byte & 0x7f) << shift;
        if (!(byte & 0x80))
            return value;
    }
    return UINT64_MAX;
}

void stream_varint(Stream *stream, uint32_t *value, uint32_t max)
{
    uint64_t wide = stream->out ? *value : read_varint(stream);
    stream_require(stream, wide <= max, out_of_range);
    if (stream->out)
        write_varint(stream, *value);
    else
        *value = stream->error ? 0 : (uint32_t)wide;
}

void stream_signed(Stream *stream, int32_t *value, int32_t min, int32_t max)
{
    uint32_t folded = *value < 0 ? ~((uint32_t)*value << 1) : (uint32_t)*value << 1;
    stream_varint(stream, &folded, UINT32_MAX);
    int32_t unfolded = (int32_t)(folded & 1 ? ~(folded >> 1) : folded >> 1);
    stream_require(stream, unfolded >= min && unfolded <= max, out_of_range);
    if (!stream->out)
        *value = stream->error ? min : unfolded;
}

void stream_text(Stream *stream, char *text, size_t size)
{
    uint32_t length = stream->out ? (uint32_t)strnlen(text, size) : 0;
    stream_varint(stream, &length, UINT32_MAX);
    stream_require(stream, length < size, "a text in it is too long");
    if (stream->error)
        length = 0;
    stream_bytes(stream, text, length);
    stream_require(stream, !memchr(text, 0, length), "a text in it holds a zero byte");
    if (!stream->out)
        text[stream->error ? 0 : length] = '\0';
}

static void stream_coordinate(Stream *stream, Fixed *coordinate)
{
    uint16_t bits = (uint16_t)(*coordinate / MOTION_GRAIN);
    stream_u16(stream, &bits);
    if (!stream->out)
        *coordinate = (int16_t)bits * MOTION_GRAIN;
}

void stream_point(Stream *stream, Vec2 *point)
{
    stream_coordinate(stream, &point->x);
    stream_coordinate(stream, &point->y);
}

void stream_tile(Stream *stream, Tile *tile)
{
    stream_signed(stream, &tile->x, -MAP_MAX_SIDE, MAP_MAX_SIDE);
    stream_signed(stream, &tile->y, -MAP_MAX_SIDE, MAP_MAX_SIDE);
}
