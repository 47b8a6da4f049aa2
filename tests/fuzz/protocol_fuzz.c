/* Every decoder in protocol/. What one accepts must survive being written and read again, and a
 * packet must open exactly when docs/protocol.md says that it does. */
#include "protocol/input.h"
#include "protocol/message.h"
#include "protocol/snapshot.h"
#include "tests/fuzz/actions.h"
#include "tests/fuzz/fuzz.h"
#include "tests/fuzz/script.h"

#include <string.h>

enum { KEPT_PACKETS = 16, REPLAY_WINDOW = 64 };

typedef struct Sealed {
    Channel channel;
    uint64_t counter;
    bool accepted;
    size_t size; /* of the message; 0 until there is one */
    uint8_t message[MESSAGE_MAX_BYTES], packet[PACKET_MAX_BYTES];
} Sealed;

/* Both ends hold keys of all zeros, which serve as well as any. */
typedef struct Link {
    SecureChannel sender, receiver;
    uint64_t expected[CHANNEL_COUNT];
    Sealed sealed[KEPT_PACKETS];
    size_t count;
} Link;

/* For structs that were zeroed, padding and all, before they were read into. */
static bool same_bytes(const void *a, const void *b, size_t size)
{
    return memcmp(a, b, size) == 0;
}

static Stream read_back(const Stream *writer)
{
    ASSERT(!writer->error);
    return stream_reader(writer->out, writer->at);
}

static bool is_used_up(const Stream *reader)
{
    return !reader->error && stream_left(reader) == 0;
}

static void check_message(const uint8_t *bytes, size_t size)
{
    Message first, second;
    if (message_read(&first, bytes, size))
        return;
    uint8_t written[MESSAGE_MAX_BYTES];
    size_t written_size = message_write(&first, written);
    ASSERT(written_size <= size && !message_read(&second, written, written_size));
    ASSERT(same_bytes(&first, &second, sizeof first));
    /* Cut short it is an error, unless what is left is a whole message of version 1. */
    bool has_optional_end =
        first.type == MESSAGE_JOIN || first.type == MESSAGE_WELCOME || first.type == MESSAGE_MAP;
    ASSERT(message_read(&second, written, written_size - 1) ||
           (has_optional_end && !same_bytes(&first, &second, sizeof first)));
}

static void check_input(const uint8_t *bytes, size_t size)
{
    InputMessage first, second;
    memset(&first, 0, sizeof first);
    memset(&second, 0, sizeof second);
    Stream reader = stream_reader(bytes, size);
    stream_input(&reader, &first);
    ASSERT(first.count <= COMMAND_WINDOW);
    if (reader.error)
        return;
    uint8_t written[MESSAGE_MAX_BYTES];
    Stream writer = stream_writer(written, reader.at);
    stream_input(&writer, &first);
    reader = read_back(&writer);
    stream_input(&reader, &second);
    /* The number of the first of no commands is not written. */
    if (first.count == 0)
        first.first = 0;
    ASSERT(is_used_up(&reader) && same_bytes(&first, &second, sizeof first));
}

static EntityState rewrite_record(EntityState state, Tick tick)
{
    uint8_t written[RECORD_MAX_BYTES];
    Stream writer = stream_writer(written, sizeof written);
    stream_record(&writer, &state, tick);
    Stream reader = read_back(&writer);
    EntityState again = {0};
    stream_record(&reader, &again, tick);
    ASSERT(is_used_up(&reader));
    return again;
}

/* A writer leaves out what does not suit the kind, such as a bolt's health. */
static void check_record(EntityState was, Tick tick)
{
    EntityState is = rewrite_record(was, tick);
    ASSERT(is.id == was.id && is.kind == was.kind && is.player == was.player && is.end == was.end &&
           motion_equal(&is.motion, &was.motion));
    if (was.end != END_NONE)
        ASSERT(is.end_tick == was.end_tick && is.early == was.early);
    if (entity_is_shot(was.kind))
        ASSERT(is.command == was.command);
    if (was.kind == ENTITY_PLAYER || entity_is_enemy(was.kind))
        ASSERT(is.health == was.health && is.hurts == was.hurts && is.life == was.life &&
               is.safe == was.safe && is.away == was.away);
}

static void check_snapshot(const uint8_t *bytes, size_t size)
{
    SnapshotHeader first, second;
    memset(&first, 0, sizeof first);
    memset(&second, 0, sizeof second);
    Stream stream = stream_reader(bytes, size);
    stream_snapshot_header(&stream, &first);
    if (stream.error)
        return;
    uint8_t written[SNAPSHOT_HEADER_MAX_BYTES];
    Stream writer = stream_writer(written, sizeof written);
    stream_snapshot_header(&writer, &first);
    Stream reader = read_back(&writer);
    stream_snapshot_header(&reader, &second);
    ASSERT(is_used_up(&reader) && same_bytes(&first, &second, sizeof first));

    for (uint32_t i = 0, gap = 0; i < first.removals && !stream.error; i++)
        stream_varint(&stream, &gap, ENTITY_MAX_COUNT);
    while (first.incremental && stream_left(&stream) > 0 && !stream.error) {
        EntityState state = {0};
        if (read_incremental_record(&stream, &state, first.tick) && !stream.error)
            check_record(state, first.tick);
    }
    for (uint32_t i = 0; i < first.records && !stream.error; i++) {
        EntityState state = {0};
        stream_record(&stream, &state, first.tick);
        if (!stream.error)
            check_record(state, first.tick);
    }
}

static void decode(Step step)
{
    size_t size = MIN(step.size, MESSAGE_MAX_BYTES);
    check_message(step.bytes, size);
    if (size > 0 && step.bytes[0] == MESSAGE_INPUT)
        check_input(step.bytes, size);
    if (size > 0 && (step.bytes[0] == MESSAGE_SNAPSHOT || step.bytes[0] & SNAPSHOT_INCREMENTAL))
        check_snapshot(step.bytes, size);
}

static void seal(Link *link, Step step)
{
    Channel channel = (Channel)(step_u8(&step) % CHANNEL_COUNT);
    uint64_t *counter = &link->sender.channels[channel].sent;
    *counter += step_u16(&step);
    if (step.size == 0)
        return;
    Sealed *sealed = &link->sealed[link->count++ % KEPT_PACKETS];
    *sealed = (Sealed){channel, *counter, .size = MIN(step.size, MESSAGE_MAX_BYTES)};
    memcpy(sealed->message, step.bytes, sealed->size);
    secure_seal(&link->sender, channel, sealed->message, sealed->size, sealed->packet);
}

static bool is_due(const Link *link, const Sealed *sealed)
{
    int64_t ahead = (int64_t)(sealed->counter - link->expected[sealed->channel]);
    if (sealed->channel == CHANNEL_CONTROL)
        return ahead == 0;
    return !sealed->accepted && ahead >= -REPLAY_WINDOW && ahead <= INT16_MAX;
}

static void deliver(Link *link, Step step)
{
    Sealed *sealed = &link->sealed[step_u8(&step) % KEPT_PACKETS];
    if (sealed->size == 0)
        return;
    uint8_t packet[PACKET_MAX_BYTES], opened[MESSAGE_MAX_BYTES];
    size_t size = sealed->size + SEAL_BYTES, place = step_u16(&step) % size;
    uint8_t flipped = step_u8(&step);
    memcpy(packet, sealed->packet, size);
    packet[place] ^= flipped;
    size = secure_open(&link->receiver, sealed->channel, packet, size, opened);
    ASSERT(size == (!flipped && is_due(link, sealed) ? sealed->size : 0));
    ASSERT(same_bytes(opened, sealed->message, size));
    if (size > 0) {
        sealed->accepted = true;
        link->expected[sealed->channel] = MAX(link->expected[sealed->channel], sealed->counter + 1);
    }
}

static void open_unsealed(Link *link, Step step)
{
    Channel channel = (Channel)(step_u8(&step) % CHANNEL_COUNT);
    uint8_t opened[MESSAGE_MAX_BYTES];
    ASSERT(secure_open(&link->receiver, channel, step.bytes, step.size, opened) == 0);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    fuzz_reset();
    Link link = {0};
    Script script = script_of(bytes, size);
    for (Step step; script_next(&script, &step);) {
        ProtocolAction action = (ProtocolAction)(step.action % PROTOCOL_ACTIONS);
        if (action == PROTOCOL_DECODE)
            decode(step);
        else if (action == PROTOCOL_SEAL)
            seal(&link, step);
        else if (action == PROTOCOL_DELIVER)
            deliver(&link, step);
        else
            open_unsealed(&link, step);
    }
    return 0;
}
