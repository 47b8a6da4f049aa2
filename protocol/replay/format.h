/* The layout of a replay file, which docs/replays.md specifies. A replay is a header and then
 * blocks. Each block holds a few seconds of the messages that a server sent, and is compressed and
 * checked alone, so a file that was cut short plays up to its last whole block. A block with a
 * keyframe describes the whole room, and so playing can start there.
 *
 * A time is in ticks from the replay's first snapshot. */
#pragma once

#include "protocol/sizes.h"
#include "protocol/stream.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define REPLAY_SIGNATURE "ARCREPLAY\n"
#define REPLAY_SUFFIX ".arcreplay"

enum {
    REPLAY_VERSION = 1,
    REPLAY_SIGNATURE_BYTES = sizeof REPLAY_SIGNATURE - 1,
    REPLAY_FRAME_BYTES = 8, /* the size and the checksum before the header and each block */

    REPLAY_MAX_BYTES = 64 << 20,
    REPLAY_MAX_TICKS = 1 << 30,
    REPLAY_BLOCK_MAX_BYTES = 2 << 20, /* before compression */
    REPLAY_BLOCK_MAX_SNAPSHOTS = 256,
    REPLAY_BLOCK_MAX_MARKS = 64,
    /* Of RULES and MAP together. Each costs a reader far more than its few bytes suggest. */
    REPLAY_BLOCK_MAX_SETUP_MESSAGES = 4096,
    REPLAY_MAX_BLOCKS_PER_KEYFRAME = 4,
};

typedef struct ReplayInfo {
    char release[LABEL_SIZE]; /* of the program that recorded it */
    uint32_t started;         /* in seconds from 1970 */
    char server[NAME_SIZE], title[LABEL_SIZE];
    uint32_t viewer; /* the member whose own view it is, or 0 if it shows the whole arena */
} ReplayInfo;

typedef enum ReplayMarkKind { MARK_WAVE, MARK_BOSS, MARK_DOWN, MARK_KINDS } ReplayMarkKind;

/* A moment for the timeline. */
typedef struct ReplayMark {
    uint32_t time;
    uint8_t kind;
    uint32_t number; /* of the wave, or of the member who was downed */
} ReplayMark;

typedef struct ReplayBlockHeader {
    bool has_keyframe;
    uint32_t start, end; /* the times of its first and its last snapshot */
    uint32_t size;       /* of its entries, before compression */
    uint32_t mark_count;
    ReplayMark marks[REPLAY_BLOCK_MAX_MARKS];
} ReplayBlockHeader;

/* Each entry is a `var` size and a message. An empty entry opens the keyframe. */
typedef struct ReplayBlock {
    ReplayBlockHeader header;
    uint8_t entries[];
} ReplayBlock;

/* A part of a file. The caller frees the bytes. */
typedef struct ReplayBytes {
    uint8_t *bytes;
    size_t size;
} ReplayBytes;

/* A file is the first of these, and then the second for each block. Any thread may call them. */
ReplayBytes replay_pack_header(const ReplayInfo *info);
ReplayBytes replay_pack_block(const ReplayBlock *block);

/* Whether a replay may hold messages of this type. None of them has an address or a secret. */
bool replay_holds(uint8_t message_type);

void stream_replay_info(Stream *stream, ReplayInfo *info);
void stream_replay_block_header(Stream *stream, ReplayBlockHeader *header);
