#include "protocol/replay/reader.h"

#include "common/base/text.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

/* Far more than a timeline can show. Later ones are left out. */
enum { MOST_MARKS = 20000 };

/* Gives the body of the next frame, or sets the file's error. */
static Stream read_frame(Stream *file)
{
    uint32_t size = 0, checksum = 0;
    stream_u32(file, &size);
    stream_u32(file, &checksum);
    if (!stream_has(file, size))
        return (Stream){.error = file->error};
    Stream body = stream_reader(file->in + file->at, size);
    stream_skip(file, size);
    stream_require(&body, crc32(0, body.in, size) == checksum, "a checksum is wrong");
    return body;
}

static bool read_header(Stream *file, ReplayInfo *info, Problem *problem)
{
    if (file->size > REPLAY_MAX_BYTES)
        return problem_set(problem, "is larger than a replay can be, which is %d MiB",
                           REPLAY_MAX_BYTES >> 20);
    if (file->size == 0)
        return problem_set(problem, "is empty");
    if (memcmp(file->in, REPLAY_SIGNATURE, MIN(file->size, REPLAY_SIGNATURE_BYTES)) != 0)
        return problem_set(problem, "is not an Arcfire replay");
    uint16_t version = 0;
    stream_skip(file, REPLAY_SIGNATURE_BYTES);
    stream_u16(file, &version);
    if (version > REPLAY_VERSION)
        return problem_set(problem, "is a replay of version %u, which needs a newer Arcfire",
                           version);
    stream_require(file, version > 0, "its version is 0");
    Stream body = read_frame(file);
    ReplayInfo raw = {0};
    stream_replay_info(&body, &raw);
    *info = raw;
    text_copy_clean(info->release, sizeof info->release, raw.release);
    text_copy_clean(info->server, sizeof info->server, raw.server);
    text_copy_clean(info->title, sizeof info->title, raw.title);
    return !body.error || problem_set(problem, "is damaged: %s", body.error);
}

/* Makes room for one more item, by doubling. */
static void *grow(void *items, uint32_t count, size_t item_size)
{
    return count & (count - 1) ? items : reallocate(items, MAX(2 * count, 1), item_size);
}

static void add_marks(ReplayReader *reader, const ReplayBlockHeader *header)
{
    for (const ReplayMark *mark = header->marks; mark < header->marks + header->mark_count;
         mark++) {
        uint32_t count = reader->mark_count;
        if (mark->kind >= MARK_KINDS || count == MOST_MARKS ||
            (count > 0 && mark->time < reader->marks[count - 1].time))
            continue;
        reader->marks = grow(reader->marks, count, sizeof *reader->marks);
        reader->marks[reader->mark_count++] = *mark;
    }
}

/* Seeking plays on from a keyframe, so the distance to one bounds the time that a seek takes. */
static bool is_near_keyframe(const ReplayReader *reader)
{
    for (uint32_t back = 1; back < REPLAY_MAX_BLOCKS_PER_KEYFRAME && back <= reader->block_count;
         back++)
        if (reader->blocks[reader->block_count - back].has_keyframe)
            return true;
    return false;
}

static const char *read_block(ReplayReader *reader, Stream *file)
{
    Stream body = read_frame(file);
    ReplayBlockHeader header = {0};
    stream_replay_block_header(&body, &header);
    uint32_t count = reader->block_count;
    uint32_t last_end = count ? reader->blocks[count - 1].end : 0;
    stream_require(&body,
                   count ? header.start > last_end && header.start - last_end <= INT16_MAX
                         : header.start == 0,
                   "a block is out of order");
    stream_require(&body, header.has_keyframe || is_near_keyframe(reader), "a keyframe is missing");
    if (body.error)
        return body.error;
    reader->blocks = grow(reader->blocks, count, sizeof *reader->blocks);
    reader->blocks[reader->block_count++] = (StoredBlock){
        header.start,      header.end,         header.size, (uint32_t)stream_left(&body),
        body.in + body.at, header.has_keyframe};
    add_marks(reader, &header);
    return NULL;
}

bool replay_reader_open(ReplayReader *reader, const uint8_t *bytes, size_t size, Problem *problem)
{
    *reader = (ReplayReader){0};
    Stream file = stream_reader(bytes, size);
    if (!read_header(&file, &reader->info, problem))
        return false;
    do
        reader->fault = read_block(reader, &file);
    while (!reader->fault && stream_left(&file) > 0);
    return reader->block_count > 0 || problem_set(problem, "is damaged: %s", reader->fault);
}

void replay_reader_close(ReplayReader *reader)
{
    free(reader->blocks);
    free(reader->marks);
}

bool stored_block_unpack(const StoredBlock *block, uint8_t *entries)
{
    uLongf size = block->size;
    return uncompress(entries, &size, block->packed, block->packed_size) == Z_OK &&
           size == block->size;
}
