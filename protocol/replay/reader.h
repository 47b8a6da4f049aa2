/* Finds the blocks of a replay that is in memory, and unpacks them one at a time. It trusts nothing
 * in the file. Opening checks each block's frame and unpacks none, so it is quick at any length. */
#pragma once

#include "common/base/base.h"
#include "protocol/replay/format.h"

typedef struct StoredBlock {
    uint32_t start, end, size; /* as in its header */
    uint32_t packed_size;
    const uint8_t *packed;
    bool has_keyframe;
} StoredBlock;

typedef struct ReplayReader {
    ReplayInfo info;     /* its texts are clean */
    StoredBlock *blocks; /* at least one, and the first has a keyframe */
    ReplayMark *marks;   /* in the order of their times, and only of known kinds */
    uint32_t block_count, mark_count;
    const char *fault; /* NULL, or why the blocks stop before the file does */
} ReplayReader;

/* The bytes must outlive the reader. A problem's text is worded to follow the file's name. */
bool replay_reader_open(ReplayReader *reader, const uint8_t *bytes, size_t size, Problem *problem);
void replay_reader_close(ReplayReader *reader);

/* `entries` has room for the block's size. Gives false if the block does not unpack to that. */
bool stored_block_unpack(const StoredBlock *block, uint8_t *entries);
