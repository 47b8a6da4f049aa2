#include "tests/fuzz/rogue.h"

#include "common/base/text.h"
#include "protocol/snapshot.h"

#include <string.h>

void rogue_connect(Rogue *rogue, Micros now)
{
    if (rogue->connected)
        return;
    rogue->connected = true;
    server_connected(rogue->server, rogue->peer, rogue->address, now);
}

void rogue_closed(Rogue *rogue)
{
    ASSERT(rogue->connected);
    rogue->connected = rogue->keyed = false;
}

void rogue_disconnect(Rogue *rogue, Reason reason, Micros now)
{
    if (!rogue->connected)
        return;
    rogue_closed(rogue);
    server_disconnected(rogue->server, rogue->peer, reason, now);
}

void rogue_send_clear(Rogue *rogue, Channel channel, const uint8_t *bytes, size_t size, Micros now)
{
    if (rogue->connected)
        server_received(rogue->server, rogue->peer, channel, bytes, MIN(size, PACKET_MAX_BYTES),
                        now);
}

void rogue_exchange_keys(Rogue *rogue, Micros now)
{
    /* Any pair will do, and making one is a good part of the cost of a run. */
    static KeyPair ephemeral;
    if (!ephemeral.secret_key[0])
        ephemeral = key_pair_from_secret((const uint8_t[KEY_BYTES]){1});
    Message message = {.type = MESSAGE_HELLO,
                       .hello = {.oldest = PROTOCOL_OLDEST, .newest = PROTOCOL_NEWEST}};
    memcpy(message.hello.ephemeral_key, ephemeral.public_key, KEY_BYTES);
    uint8_t hello[MESSAGE_MAX_BYTES];
    rogue->ephemeral = &ephemeral;
    rogue->transcript = (Transcript){.hello = hello, .hello_size = message_write(&message, hello)};
    rogue_send_clear(rogue, CHANNEL_CONTROL, hello, rogue->transcript.hello_size, now);
    rogue->ephemeral = NULL;
    rogue->transcript = (Transcript){0};
}

void rogue_send(Rogue *rogue, Channel channel, const uint8_t *bytes, size_t size, Micros now)
{
    if (!rogue->keyed || size == 0)
        return;
    rogue->channel = channel;
    rogue->size = MIN(size, MESSAGE_MAX_BYTES);
    memmove(rogue->message, bytes, rogue->size);
    size = secure_seal(&rogue->secure, channel, rogue->message, rogue->size, rogue->packet);
    rogue_send_clear(rogue, channel, rogue->packet, size, now);
}

static void take_keys(Rogue *rogue, const uint8_t *packet, size_t size)
{
    Message message;
    if (!rogue->ephemeral || message_read(&message, packet, size) || message.type != MESSAGE_KEYS)
        return;
    rogue->transcript.keys = packet;
    rogue->transcript.keys_size = size;
    ASSERT(secure_start_client(&rogue->secure, rogue->ephemeral, message.keys.identity_key,
                               message.keys.ephemeral_key, rogue->transcript));
    rogue->keyed = true;
}

static void take_control(Rogue *rogue, const uint8_t *bytes, size_t size)
{
    Message message;
    ASSERT(!message_read(&message, bytes, size));
    if (message.type == MESSAGE_WELCOME) {
        ASSERT(!text_name_fault(message.welcome.room));
        memcpy(rogue->token, message.welcome.token, TOKEN_BYTES);
    } else if (message.type == MESSAGE_GOODBYE) {
        ASSERT(message.goodbye.text[0] && !text_fault(message.goodbye.text));
    } else if (message.type == MESSAGE_LINE) {
        ASSERT(!text_fault(message.line.name) && !text_fault(message.line.text));
    }
}

static void take_snapshot(Rogue *rogue, const uint8_t *bytes, size_t size)
{
    SnapshotHeader header = {0};
    Stream stream = stream_reader(bytes, size);
    stream_snapshot_header(&stream, &header);
    for (uint32_t i = 0, gap = 0; i < header.removals; i++)
        stream_varint(&stream, &gap, ENTITY_MAX_COUNT);
    for (uint32_t i = 0; i < header.records; i++)
        stream_record(&stream, &(EntityState){0}, header.tick);
    while (header.incremental && stream_left(&stream) > 0 && !stream.error)
        read_incremental_record(&stream, &(EntityState){0}, header.tick);
    ASSERT(!stream.error && stream_left(&stream) == 0);
    rogue->newest_tick = header.tick;
}

void rogue_received(Rogue *rogue, Channel channel, const uint8_t *packet, size_t size)
{
    ASSERT(rogue->connected && size <= PACKET_MAX_BYTES);
    if (!rogue->keyed) {
        take_keys(rogue, packet, size);
        return;
    }
    uint8_t bytes[MESSAGE_MAX_BYTES];
    size = secure_open(&rogue->secure, channel, packet, size, bytes);
    ASSERT(size > 0);
    if (channel == CHANNEL_CONTROL)
        take_control(rogue, bytes, size);
    else
        take_snapshot(rogue, bytes, size);
}
