#include "protocol/replay/format.h"

#include "protocol/message.h"

#include <stdlib.h>
#include <zlib.h>

enum { HEADER_MAX_BYTES = 1024 };

bool replay_holds(uint8_t message_type)
{
    return (message_type >= MESSAGE_RULES && message_type <= MESSAGE_ROUND) ||
           message_type == MESSAGE_LINE || message_type == MESSAGE_SNAPSHOT ||
           message_type == MESSAGE_LOBBY || message_type == MESSAGE_CAMPAIGN ||
           message_type == MESSAGE_BUILD;
}

void stream_replay_info(Stream *stream, ReplayInfo *info)
{
    stream_text(stream, info->release, sizeof info->release);
    stream_varint(stream, &info->started, UINT32_MAX);
    stream_text(stream, info->server, sizeof info->server);
    stream_text(stream, info->title, sizeof info->title);
    stream_varint(stream, &info->viewer, PLAYER_MAX_NUMBER);
}

void stream_replay_block_header(Stream *stream, ReplayBlockHeader *header)
{
    uint8_t flags = header->has_keyframe;
    stream_u8(stream, &flags);
    header->has_keyframe = flags & 1;
    stream_varint(stream, &header->start, REPLAY_MAX_TICKS);
    stream_varint(stream, &header->end, REPLAY_MAX_TICKS);
    stream_require(stream, header->start <= header->end, "a block ends before it starts");
    stream_varint(stream, &header->size, UINT32_MAX);
    stream_require(stream, header->size <= REPLAY_BLOCK_MAX_BYTES,
                   "a block unpacks to more than 2 MiB");
    stream_varint(stream, &header->mark_count, REPLAY_BLOCK_MAX_MARKS);
    for (ReplayMark *mark = header->marks; mark < header->marks + header->mark_count; mark++) {
        stream_varint(stream, &mark->time, header->end);
        stream_u8(stream, &mark->kind);
        stream_varint(stream, &mark->number, UINT32_MAX);
    }
}

/* Fills in the frame at `frame`, for all that the stream holds after it. */
static ReplayBytes finish_frame(Stream *stream, size_t frame)
{
    ASSERT(!stream->error);
    size_t body = frame + REPLAY_FRAME_BYTES;
    uint32_t size = (uint32_t)(stream->at - body);
    uint32_t checksum = (uint32_t)crc32(0, stream->out + body, size);
    Stream fields = stream_writer(stream->out + frame, REPLAY_FRAME_BYTES);
    stream_u32(&fields, &size);
    stream_u32(&fields, &checksum);
    return (ReplayBytes){stream->out, stream->at};
}

ReplayBytes replay_pack_header(const ReplayInfo *info)
{
    Stream stream = stream_writer(allocate(HEADER_MAX_BYTES, 1), HEADER_MAX_BYTES);
    char signature[] = REPLAY_SIGNATURE;
    uint16_t version = REPLAY_VERSION;
    stream_bytes(&stream, signature, REPLAY_SIGNATURE_BYTES);
    stream_u16(&stream, &version);
    size_t frame = stream.at;
    stream.at += REPLAY_FRAME_BYTES;
    ReplayInfo copy = *info;
    stream_replay_info(&stream, &copy);
    return finish_frame(&stream, frame);
}

ReplayBytes replay_pack_block(const ReplayBlock *block)
{
    ReplayBlockHeader header = block->header;
    uLongf packed_size = compressBound(header.size);
    size_t capacity = REPLAY_FRAME_BYTES + HEADER_MAX_BYTES + packed_size;
    Stream stream = stream_writer(reallocate(NULL, capacity, 1), capacity);
    stream.at = REPLAY_FRAME_BYTES;
    stream_replay_block_header(&stream, &header);
    ASSERT(compress2(stream.out + stream.at, &packed_size, block->entries, header.size,
                     Z_BEST_SPEED) == Z_OK);
    stream.at += packed_size;
    return finish_frame(&stream, 0);
}
