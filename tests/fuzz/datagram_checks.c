#include "tests/fuzz/datagram_checks.h"

#include "common/base/text.h"
#include "common/net/a2s/query.h"
#include "common/net/enet/packet_filter.h"

#include <stdlib.h>
#include <string.h>

enum { PEERS = 4, MAX_AHEAD = 64 };

static uint8_t *exact_copy(const uint8_t *bytes, size_t size)
{
    return memcpy(reallocate(NULL, size, 1), bytes, size);
}

/* Gives its size with its payload. */
static size_t check_command(const ENetProtocol *command)
{
    size_t size = enet_protocol_command_size(command->header.command);
    ENetProtocolCommand kind = command_kind(command);
    ASSERT(kind > ENET_PROTOCOL_COMMAND_NONE && kind < ENET_PROTOCOL_COMMAND_COUNT &&
           kind != ENET_PROTOCOL_COMMAND_CONNECT && kind != ENET_PROTOCOL_COMMAND_SEND_FRAGMENT &&
           kind != ENET_PROTOCOL_COMMAND_SEND_UNRELIABLE_FRAGMENT);
    uint16_t number = ENET_NET_TO_HOST_16(command->header.reliableSequenceNumber);
    bool has_channel = command->header.channelID < CHANNEL_COUNT;
    if (kind == ENET_PROTOCOL_COMMAND_SEND_RELIABLE) {
        ASSERT(!has_channel || (int16_t)number <= MAX_AHEAD);
        size += ENET_NET_TO_HOST_16(command->sendReliable.dataLength);
    } else if (kind == ENET_PROTOCOL_COMMAND_SEND_UNRELIABLE) {
        ASSERT(!has_channel || number == 0);
        size += ENET_NET_TO_HOST_16(command->sendUnreliable.dataLength);
    } else if (kind == ENET_PROTOCOL_COMMAND_SEND_UNSEQUENCED) {
        size += ENET_NET_TO_HOST_16(command->sendUnsequenced.dataLength);
    }
    return size;
}

void datagram_check_filter(const uint8_t *bytes, size_t size)
{
    static ENetHost enet;
    static ENetPeer peers[PEERS];
    static ENetChannel channels[CHANNEL_COUNT];
    for (ENetPeer *peer = peers; peer < peers + PEERS; peer++) {
        peer->channels = channels;
        peer->channelCount = CHANNEL_COUNT;
    }
    enet.peers = peers;
    enet.peerCount = PEERS;
    enet.receivedData = exact_copy(bytes, size);
    enet.receivedDataLength = size;

    const ENetProtocol *first = packet_filter_apply(&enet, MAX_AHEAD).first;
    const uint8_t *at = (const uint8_t *)first, *end = enet.receivedData + enet.receivedDataLength;
    if (first) {
        ASSERT(enet.receivedDataLength <= size && size <= UDP_MTU && at < end);
        if (command_kind(first) == ENET_PROTOCOL_COMMAND_CONNECT)
            ASSERT(at + sizeof(ENetProtocolConnect) == end);
        else
            while (at != end)
                ASSERT((at += check_command((const ENetProtocol *)at)) <= end);
    }
    free(enet.receivedData);
}

static void check_info(const QueryInfo *was, const QueryInfo *is)
{
    ASSERT(!text_fault(was->name) && !text_fault(was->preset) && !text_fault(was->release));
    ASSERT(strcmp(was->name, is->name) == 0 && strcmp(was->preset, is->preset) == 0 &&
           strcmp(was->release, is->release) == 0);
    ASSERT(was->players == is->players && was->max_players == is->max_players &&
           was->has_password == is->has_password);
}

void datagram_check_query(const uint8_t *bytes, size_t size)
{
    uint8_t *copy = exact_copy(bytes, size), written[QUERY_MAX_BYTES];
    Query first = query_read(copy, size);
    ASSERT(query_is_marked(copy, size) || first.kind == QUERY_UNKNOWN);
    free(copy);
    if (first.kind == QUERY_UNKNOWN)
        return;
    Query second = query_read(written, query_write(&first, written));
    ASSERT(first.kind == second.kind && first.challenge == second.challenge);
    if (first.kind == QUERY_INFO)
        check_info(&first.info, &second.info);
}
