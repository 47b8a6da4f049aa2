#include "common/net/enet/packet_filter.h"

#include <string.h>

/* Without their payloads. Fragments have no row: no Arcfire packet is ever split. */
static const uint8_t command_sizes[ENET_PROTOCOL_COMMAND_MASK + 1] = {
    [ENET_PROTOCOL_COMMAND_ACKNOWLEDGE] = sizeof(ENetProtocolAcknowledge),
    [ENET_PROTOCOL_COMMAND_CONNECT] = sizeof(ENetProtocolConnect),
    [ENET_PROTOCOL_COMMAND_VERIFY_CONNECT] = sizeof(ENetProtocolVerifyConnect),
    [ENET_PROTOCOL_COMMAND_DISCONNECT] = sizeof(ENetProtocolDisconnect),
    [ENET_PROTOCOL_COMMAND_PING] = sizeof(ENetProtocolPing),
    [ENET_PROTOCOL_COMMAND_SEND_RELIABLE] = sizeof(ENetProtocolSendReliable),
    [ENET_PROTOCOL_COMMAND_SEND_UNRELIABLE] = sizeof(ENetProtocolSendUnreliable),
    [ENET_PROTOCOL_COMMAND_SEND_UNSEQUENCED] = sizeof(ENetProtocolSendUnsequenced),
    [ENET_PROTOCOL_COMMAND_BANDWIDTH_LIMIT] = sizeof(ENetProtocolBandwidthLimit),
    [ENET_PROTOCOL_COMMAND_THROTTLE_CONFIGURE] = sizeof(ENetProtocolThrottleConfigure),
};

static const FilteredDatagram dropped = {NULL, false};

static size_t payload_size(const ENetProtocol *command)
{
    switch (command_kind(command)) {
    case ENET_PROTOCOL_COMMAND_SEND_RELIABLE:
        return ENET_NET_TO_HOST_16(command->sendReliable.dataLength);
    case ENET_PROTOCOL_COMMAND_SEND_UNRELIABLE:
        return ENET_NET_TO_HOST_16(command->sendUnreliable.dataLength);
    case ENET_PROTOCOL_COMMAND_SEND_UNSEQUENCED:
        return ENET_NET_TO_HOST_16(command->sendUnsequenced.dataLength);
    default:
        return 0;
    }
}

/* With its payload, or 0 for a command that is unwanted or does not fit in the bytes left. */
static size_t whole_size(const ENetProtocol *command, size_t left)
{
    size_t size = left > 0 ? command_sizes[command_kind(command)] : 0;
    if (size == 0 || size > left)
        return 0;
    size += payload_size(command);
    return size <= left ? size : 0;
}

/* Whether ENet would store the command to wait for reliable ones that may never come. */
static bool is_too_early(const ENetPeer *peer, const ENetProtocol *command, uint16_t max_ahead)
{
    if (command->header.channelID >= peer->channelCount)
        return false;
    uint16_t ahead =
        (uint16_t)(ENET_NET_TO_HOST_16(command->header.reliableSequenceNumber) -
                   peer->channels[command->header.channelID].incomingReliableSequenceNumber);
    switch (command_kind(command)) {
    case ENET_PROTOCOL_COMMAND_SEND_RELIABLE:
        /* One from behind is a repeat, which must get through to be acknowledged again. */
        return ahead > max_ahead && ahead <= INT16_MAX;
    case ENET_PROTOCOL_COMMAND_SEND_UNRELIABLE:
        return ahead != 0;
    default:
        return false;
    }
}

static FilteredDatagram filter_connect(ENetHost *enet, size_t start)
{
    ENetProtocol *command = (ENetProtocol *)(enet->receivedData + start);
    size_t size = whole_size(command, enet->receivedDataLength - start);
    if (size == 0 || command_kind(command) != ENET_PROTOCOL_COMMAND_CONNECT)
        return dropped;
    enet->receivedDataLength = start + size;
    return (FilteredDatagram){command, false};
}

/* ENet drops an unsequenced packet whose number is far from the last that it saw, and the fast path
 * hides most of them from it. The encrypted channel rejects repeats anyway. */
static void expect_number(ENetPeer *peer, const ENetProtocolSendUnsequenced *command)
{
    uint16_t number = ENET_NET_TO_HOST_16(command->unsequencedGroup);
    uint16_t window = (uint16_t)(number - number % ENET_PEER_UNSEQUENCED_WINDOW_SIZE);
    if (window != peer->incomingUnsequencedGroup)
        memset(peer->unsequencedWindow, 0, sizeof peer->unsequencedWindow);
    peer->incomingUnsequencedGroup = window;
}

static FilteredDatagram filter_commands(ENetHost *enet, ENetPeer *peer, size_t start,
                                        uint16_t max_ahead)
{
    bool disconnects = false;
    size_t at = start;
    for (int count = 1; at < enet->receivedDataLength; count++) {
        ENetProtocol *command = (ENetProtocol *)(enet->receivedData + at);
        size_t size = whole_size(command, enet->receivedDataLength - at);
        ENetProtocolCommand kind = command_kind(command);
        if (size == 0 || kind == ENET_PROTOCOL_COMMAND_CONNECT ||
            count > ENET_PROTOCOL_MAXIMUM_PACKET_COMMANDS)
            return dropped;

        disconnects |= kind == ENET_PROTOCOL_COMMAND_DISCONNECT;
        /* The other side does not get to turn our throttle back on. */
        if (kind == ENET_PROTOCOL_COMMAND_THROTTLE_CONFIGURE)
            command->throttleConfigure.packetThrottleDeceleration = 0;
        if (kind == ENET_PROTOCOL_COMMAND_SEND_UNSEQUENCED)
            expect_number(peer, &command->sendUnsequenced);

        if (is_too_early(peer, command, max_ahead)) {
            /* Only this command goes, since the awaited one may be beside it in every resend. */
            enet->receivedDataLength -= size;
            memmove(command, enet->receivedData + at + size, enet->receivedDataLength - at);
        } else {
            at += size;
        }
    }
    return at > start
               ? (FilteredDatagram){(ENetProtocol *)(enet->receivedData + start), disconnects}
               : dropped;
}

FilteredDatagram packet_filter_apply(ENetHost *enet, uint16_t max_ahead)
{
    if (enet->receivedDataLength < sizeof(ENetProtocolHeader) || enet->receivedDataLength > UDP_MTU)
        return dropped;
    unsigned header = (unsigned)enet->receivedData[0] << 8 | enet->receivedData[1];
    if (header & ENET_PROTOCOL_HEADER_FLAG_COMPRESSED)
        return dropped;
    size_t start = header & ENET_PROTOCOL_HEADER_FLAG_SENT_TIME
                       ? sizeof(ENetProtocolHeader)
                       : offsetof(ENetProtocolHeader, sentTime);

    unsigned id = header & ENET_PROTOCOL_MAXIMUM_PEER_ID;
    if (id == ENET_PROTOCOL_MAXIMUM_PEER_ID)
        return filter_connect(enet, start);
    if (id >= enet->peerCount)
        return dropped;
    ENetPeer *peer = &enet->peers[id];
    if (peer->address.host != enet->receivedAddress.host ||
        peer->address.port != enet->receivedAddress.port)
        return dropped;
    return filter_commands(enet, peer, start, max_ahead);
}
