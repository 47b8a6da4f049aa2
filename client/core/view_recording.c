#include "client/core/view_recording.h"

#include "client/core/session/room_description.h"
#include "client/core/state.h"
#include "common/base/text.h"
#include "protocol/replay/writer.h"

#include <stdlib.h>

typedef struct ViewRecording {
    ReplayWriter *writer;
    ReplayOutput output;
    ReplayInfo info;
    size_t written;
    bool is_full, has_snapshot;
    Tick last_tick;    /* as the client counts, which jumps at each new connection */
    Tick written_tick; /* the same snapshot's, without those jumps */
    Message message;
} ViewRecording;

static void write_message(void *context, const Message *message)
{
    uint8_t bytes[MESSAGE_MAX_BYTES];
    replay_writer_message(context, bytes, message_write(message, bytes));
}

static void describe(void *context)
{
    const Client *client = context;
    ViewRecording *recording = client->recording;
    room_describe(&client->room, &recording->message, write_message, recording->writer);
}

static void write_part(ViewRecording *recording, ReplayBytes part)
{
    recording->is_full |= recording->written + part.size > REPLAY_MAX_BYTES;
    if (!recording->is_full)
        recording->output.write(recording->output.context, part.bytes, part.size);
    recording->written += part.size;
    free(part.bytes);
}

static void take_block(void *context, ReplayBlock *block)
{
    ViewRecording *recording = ((Client *)context)->recording;
    if (recording->written == 0)
        write_part(recording, replay_pack_header(&recording->info));
    write_part(recording, replay_pack_block(block));
    free(block);
}

void client_start_recording(Client *client, ReplayOutput output, uint32_t started)
{
    ASSERT(!client->recording);
    ViewRecording *recording = client->recording = allocate(1, sizeof *recording);
    recording->writer = replay_writer_create((ReplayWriterDesc){client, describe, take_block});
    recording->output = output;
    recording->info = (ReplayInfo){ARCFIRE_VERSION, started, .viewer = client->room.own_number};
    text_copy(recording->info.server, NAME_SIZE, client->room.server);
}

void client_stop_recording(Client *client)
{
    if (!client->recording)
        return;
    replay_writer_flush(client->recording->writer);
    replay_writer_destroy(client->recording->writer);
    free(client->recording);
    client->recording = NULL;
}

bool client_is_recording(const Client *client)
{
    return client->recording != NULL;
}

void view_recording_add_message(Client *client, const Message *message)
{
    if (message->type == MESSAGE_WELCOME && !client->session.resumed)
        client_stop_recording(client);
    else if (message->type == MESSAGE_WELCOME)
        replay_writer_force_keyframe(client->recording->writer);
    else if (replay_holds(message->type))
        write_message(client->recording->writer, message);
}

void view_recording_add_snapshot(Client *client, bool is_cut)
{
    ViewRecording *recording = client->recording;
    ReplicaView view = replica_newest(&client->replica);
    Tick tick = tick_expand((uint16_t)view.tick, recording->written_tick);
    if (recording->is_full ||
        (recording->has_snapshot && tick_reached(recording->written_tick, tick))) {
        client_stop_recording(client);
        return;
    }
    replay_writer_begin_snapshot(recording->writer, tick);
    for (const Replicated *item = view.items; item < view.items + view.count; item++) {
        uint8_t bytes[RECORD_MAX_BYTES];
        Stream stream = stream_writer(bytes, sizeof bytes);
        EntityState state = item->state;
        stream_record(&stream, &state, view.tick);
        if (!stream.error)
            replay_writer_record(recording->writer, entity_index(state.id),
                                 !tick_reached(recording->last_tick, item->as_of), bytes,
                                 stream.at);
    }
    replay_writer_end_snapshot(recording->writer, is_cut);
    recording->has_snapshot = true;
    recording->last_tick = view.tick;
    recording->written_tick = tick;
}
