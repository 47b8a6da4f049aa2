/* A byte stream that either reads or writes. Each message is described once, as a series of
 * these calls, so reading and writing share one layout and the same range checks.
 *
 * A failure is sticky: later calls do nothing, and reads give the lowest allowed value. A
 * message's description therefore needs no error handling, and its caller checks `error` once. */
#pragma once

#include "common/rules/map.h"

typedef struct Stream {
    const uint8_t *in; /* reading */
    uint8_t *out;      /* writing */
    size_t size, at;
    const char *error; /* NULL, or the first fault: "it ends too soon" */
} Stream;

static inline Stream stream_reader(const uint8_t *bytes, size_t size)
{
    return (Stream){.in = bytes, .size = size};
}

static inline Stream stream_writer(uint8_t *bytes, size_t capacity)
{
    return (Stream){.out = bytes, .size = capacity};
}

static inline size_t stream_left(const Stream *stream)
{
    return stream->size - stream->at;
}

/* Whether optional fields follow, at the end of a message. A writer says so with `are_sent`. */
static inline bool stream_has_more(const Stream *stream, bool are_sent)
{
    return !stream->error && (stream->out ? are_sent : stream_left(stream) > 0);
}

static inline void stream_require(Stream *stream, bool condition, const char *error)
{
    if (!condition && !stream->error)
        stream->error = error;
}

/* Whether `size` more bytes can be read or written; if not, the stream has failed. */
static inline bool stream_has(Stream *stream, size_t size)
{
    stream_require(stream, size <= stream_left(stream), "it ends too soon");
    return !stream->error;
}

static inline void stream_u8(Stream *stream, uint8_t *value)
{
    bool room = stream_has(stream, 1);
    if (!stream->out)
        *value = room && stream->in ? stream->in[stream->at++] : 0;
    else if (room)
        stream->out[stream->at++] = *value;
}

/* Low byte first. */
static inline void stream_u16(Stream *stream, uint16_t *value)
{
    uint8_t low = (uint8_t)*value, high = (uint8_t)(*value >> 8);
    stream_u8(stream, &low);
    stream_u8(stream, &high);
    *value = (uint16_t)(low | high << 8);
}

static inline void stream_u32(Stream *stream, uint32_t *value)
{
    uint16_t low = (uint16_t)*value, high = (uint16_t)(*value >> 16);
    stream_u16(stream, &low);
    stream_u16(stream, &high);
    *value = low | (uint32_t)high << 16;
}

void stream_bytes(Stream *stream, void *bytes, size_t size);

/* Reading only. */
void stream_skip(Stream *stream, size_t size);

/* Seven bits to a byte, lowest first; the top bit says that more follow. */
void stream_varint(Stream *stream, uint32_t *value, uint32_t max);

/* As a varint of 0, -1, 1, -2, 2... */
void stream_signed(Stream *stream, int32_t *value, int32_t min, int32_t max);

/* A varint length and the bytes. `size` counts the terminator, which is not sent. */
void stream_text(Stream *stream, char *text, size_t size);

/* Two 16-bit numbers in sixty-fourths of a unit. */
void stream_point(Stream *stream, Vec2 *point);

/* Two signed varints. */
void stream_tile(Stream *stream, Tile *tile);

/* The farthest coordinate that a point can carry. */
enum { STREAM_MAX_COORDINATE = 511 * FIXED_ONE };
