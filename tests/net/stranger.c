#include "tests/net/stranger.h"

Stranger stranger_create(Rig *rig, Address server)
{
    return stranger_create_at(rig, server, LOOPBACK);
}

Stranger stranger_create_at(Rig *rig, Address server, uint32_t own_ip)
{
    ENetAddress local = {ENET_HOST_TO_NET_32(own_ip), 0};
    ENetHost *enet = enet_host_create(&local, 1, CHANNEL_COUNT, 0, 0);
    ASSERT(enet);
    return (Stranger){rig, enet, enet->peers, {ENET_HOST_TO_NET_32(LOOPBACK), server.port}};
}

void stranger_destroy(Stranger *stranger)
{
    enet_host_destroy(stranger->enet);
}

ENetEvent stranger_await(Stranger *stranger)
{
    ENetEvent event = {.type = ENET_EVENT_TYPE_NONE};
    for (Micros end = stranger->rig->now + SECOND; stranger->rig->now < end;) {
        rig_step(stranger->rig);
        if (enet_host_service(stranger->enet, &event, 0) > 0)
            break;
    }
    return event;
}

void stranger_send_connect(Stranger *stranger, uint32_t data)
{
    assert_non_null(enet_host_connect(stranger->enet, &stranger->server, CHANNEL_COUNT, data));
    enet_host_flush(stranger->enet);
}

uint32_t stranger_fetch_cookie(Stranger *stranger)
{
    stranger_send_connect(stranger, 0);
    ENetEvent event = stranger_await(stranger);
    assert_int_equal(event.type, ENET_EVENT_TYPE_DISCONNECT);
    assert_int_equal(event.data >> 31, 1);
    return event.data;
}

void stranger_start_joining(Stranger *stranger)
{
    stranger_send_connect(stranger, stranger_fetch_cookie(stranger));
    assert_int_equal(stranger_await(stranger).type, ENET_EVENT_TYPE_CONNECT);
}

void stranger_join(Stranger *stranger)
{
    const int *connects = &stranger->rig->at_server.connects;
    int before = *connects;
    stranger_start_joining(stranger);
    enet_host_flush(stranger->enet);
    rig_await(stranger->rig, connects, before + 1, SECOND);
}

void stranger_send_raw(Stranger *stranger, const void *commands, size_t size)
{
    const ENetPeer *peer = stranger->peer;
    uint16_t id = (uint16_t)(peer->outgoingPeerID | ENET_PROTOCOL_HEADER_FLAG_SENT_TIME |
                             peer->outgoingSessionID << ENET_PROTOCOL_HEADER_SESSION_SHIFT);
    ENetProtocolHeader header = {.peerID = ENET_HOST_TO_NET_16(id)};
    const ENetBuffer parts[] = {{.data = &header, .dataLength = sizeof header},
                                {.data = (void *)commands, .dataLength = size}};
    assert_int_equal(enet_socket_send(stranger->enet->socket, &stranger->server, parts, 2),
                     sizeof header + size);
}
