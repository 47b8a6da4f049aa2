/* Sends datagrams of any bytes through all that stands in front of the cores: the packet filter,
 * the connect challenge, the A2S code and the real ENet, on mock sockets. ENet must hold a bounded
 * amount of memory, a stranger must get no more bytes than it sent, and every connection must open
 * and close once. */
#include "common/base/text.h"
#include "common/net/a2s/client.h"
#include "common/net/cookie.h"
#include "common/net/enet/udp_client.h"
#include "common/net/enet/udp_host.h"
#include "common/net/enet/udp_server.h"
#include "tests/fuzz/actions.h"
#include "tests/fuzz/datagram_checks.h"
#include "tests/fuzz/fuzz.h"
#include "tests/fuzz/mock_socket.h"
#include "tests/fuzz/script.h"

#include <malloc.h>
#include <stdlib.h>
#include <string.h>

enum {
    PEERS = 3,
    SENDERS = 6,
    MAX_DATAGRAMS = 1500,
    HEADER_BYTES = sizeof(ENetProtocolHeader),
    /* The backlog's limit, and half as much again for what waits for its turn to be read. */
    PEER_MAX_BYTES = UDP_MAX_BACKLOG_BYTES * 3 / 2,
    SESSION_SHIFT = ENET_PROTOCOL_HEADER_SESSION_SHIFT,
};

typedef struct Sender {
    Address address;
    uint32_t cookie, challenge; /* in the datagram's byte order */
    uint16_t header;            /* of its connection, in the host's order */
    bool proven;                /* it has sent one of the two back */
    size_t bytes_in, bytes_out;
} Sender;

typedef struct Network {
    UdpServer *udp;
    int sockets[UDP_SERVER_MAX_SOCKETS];
    ServerTransport transport;
    A2sClient *a2s;
    ClientLink link;
    int a2s_client_socket, udp_client_socket;
    uint32_t connect_id; /* the client's latest */
    Sender senders[SENDERS];
    const Sender *connected[PEERS];
    Micros now;
    int datagrams_left;
} Network;

/* ENet's allocator takes no context. */
static size_t enet_bytes;

static void *ENET_CALLBACK counted_malloc(size_t size)
{
    void *memory = reallocate(NULL, 1, size);
    enet_bytes += malloc_usable_size(memory);
    ASSERT(enet_bytes < PEERS * PEER_MAX_BYTES);
    return memory;
}

static void ENET_CALLBACK counted_free(void *memory)
{
    enet_bytes -= malloc_usable_size(memory);
    free(memory);
}

/* NULL if the datagram is too short to open with one of this kind. */
static ENetProtocol *first_command(const uint8_t *bytes, size_t size, ENetProtocolCommand kind)
{
    size_t start = size > 0 && bytes[0] << 8 & ENET_PROTOCOL_HEADER_FLAG_SENT_TIME
                       ? HEADER_BYTES
                       : offsetof(ENetProtocolHeader, sentTime);
    if (size < start + enet_protocol_command_size((enet_uint8)kind))
        return NULL;
    ENetProtocol *command = (ENetProtocol *)(bytes + start);
    return command_kind(command) == kind ? command : NULL;
}

static void note_server_reply(Sender *sender, const uint8_t *bytes, size_t size)
{
    sender->bytes_out += size;
    ASSERT(sender->proven || sender->bytes_out <= sender->bytes_in);
    if (query_is_marked(bytes, size)) {
        if (query_read(bytes, size).kind == QUERY_CHALLENGE)
            memcpy(&sender->challenge, bytes + size - sizeof(uint32_t), sizeof(uint32_t));
        return;
    }
    const ENetProtocol *command = first_command(bytes, size, ENET_PROTOCOL_COMMAND_DISCONNECT);
    if (command && ENET_NET_TO_HOST_32(command->disconnect.data) & COOKIE_MARK)
        sender->cookie = command->disconnect.data;
    command = first_command(bytes, size, ENET_PROTOCOL_COMMAND_VERIFY_CONNECT);
    if (command)
        sender->header = (uint16_t)(ENET_NET_TO_HOST_16(command->verifyConnect.outgoingPeerID) |
                                    command->verifyConnect.outgoingSessionID << SESSION_SHIFT);
}

static void on_sent(void *context, int socket, Address to, const uint8_t *bytes, size_t size)
{
    Network *network = context;
    ASSERT(size <= UDP_MTU);
    const ENetProtocol *command = first_command(bytes, size, ENET_PROTOCOL_COMMAND_CONNECT);
    if (socket == network->sockets[0] || socket == network->sockets[1])
        note_server_reply(&network->senders[to.port - 1], bytes, size);
    else if (socket == network->udp_client_socket && command)
        network->connect_id = command->connect.connectID;
}

static void on_connected(void *context, uint32_t peer, Address address, Micros now)
{
    (void)now;
    Network *network = context;
    ASSERT(peer < PEERS && !network->connected[peer]);
    network->connected[peer] = &network->senders[address.port - 1];
    ASSERT(network->connected[peer]->proven);
}

static void on_client_received(void *context, Channel channel, const uint8_t *bytes, size_t size,
                               Micros now)
{
    (void)context, (void)now;
    ASSERT(channel < CHANNEL_COUNT && size <= PACKET_MAX_BYTES);
    datagram_check_query(bytes, size);
}

static void on_received(void *context, uint32_t peer, Channel channel, const uint8_t *bytes,
                        size_t size, Micros now)
{
    ASSERT(((Network *)context)->connected[peer]);
    on_client_received(context, channel, bytes, size, now);
}

static void on_disconnected(void *context, uint32_t peer, PeerLoss loss, Micros now)
{
    (void)loss, (void)now;
    Network *network = context;
    ASSERT(network->connected[peer]);
    network->connected[peer] = NULL;
}

static void on_client_changed(void *context, Micros now)
{
    (void)context, (void)now;
}

static QueryInfo describe(void *context)
{
    (void)context;
    return (QueryInfo){.name = "fuzz", .preset = "survival", .players = 300, .max_players = 4000};
}

/* More than fit one datagram. */
static size_t list_players(void *context, QueryPlayer players[QUERY_MAX_PLAYERS], Micros now)
{
    (void)context;
    for (uint32_t i = 0; i < QUERY_MAX_PLAYERS; i++)
        players[i] = (QueryPlayer){"A player with a name of some length", i, now};
    return QUERY_MAX_PLAYERS;
}

static void run_server(Network *network)
{
    udp_server_receive(network->udp, network->now);
    udp_server_flush(network->udp, network->now);
}

static void send_to_server(Network *network, Sender *sender, const uint8_t *bytes, size_t size)
{
    if (network->datagrams_left-- <= 0)
        return;
    datagram_check_filter(bytes, size);
    datagram_check_query(bytes, size);
    /* A mutation may copy a proof from wherever libFuzzer saw one compared. */
    sender->proven |= (sender->cookie && memmem(bytes, size, &sender->cookie, 4)) ||
                      (sender->challenge && memmem(bytes, size, &sender->challenge, 4));
    sender->bytes_in += size;
    /* Both get everything, as with a broadcast. */
    for (int i = UDP_SERVER_MAX_SOCKETS; i-- > 0;) {
        mock_socket_offer(network->sockets[i], sender->address, bytes, size);
        run_server(network);
    }
}

static void send_with_proof(Network *network, Sender *sender, const uint8_t *given, size_t size)
{
    uint8_t bytes[UDP_MTU];
    size = MIN(size, sizeof bytes);
    memcpy(bytes, given, size);
    ENetProtocol *command = first_command(bytes, size, ENET_PROTOCOL_COMMAND_CONNECT);
    if (query_is_marked(bytes, size))
        memcpy(bytes + size - sizeof(uint32_t), &sender->challenge, sizeof(uint32_t));
    else if (command)
        command->connect.data = sender->cookie;
    send_to_server(network, sender, bytes, size);
}

static void send_commands(Network *network, Sender *sender, const void *commands, size_t size)
{
    uint8_t bytes[UDP_MTU + 1];
    uint16_t id = sender->header | ENET_PROTOCOL_HEADER_FLAG_SENT_TIME;
    memcpy(bytes, &(ENetProtocolHeader){ENET_HOST_TO_NET_16(id), 0}, HEADER_BYTES);
    size = MIN(size, sizeof bytes - HEADER_BYTES);
    memcpy(bytes + HEADER_BYTES, commands, size);
    send_to_server(network, sender, bytes, HEADER_BYTES + size);
}

static void join(Network *network, Sender *sender)
{
    ENetProtocolConnect connect = {
        .header = {ENET_PROTOCOL_COMMAND_CONNECT | ENET_PROTOCOL_COMMAND_FLAG_ACKNOWLEDGE, 0xff,
                   ENET_HOST_TO_NET_16(1)},
        .mtu = ENET_HOST_TO_NET_32(UDP_MTU),
        .windowSize = ENET_HOST_TO_NET_32(ENET_PROTOCOL_MAXIMUM_WINDOW_SIZE),
        .channelCount = ENET_HOST_TO_NET_32(CHANNEL_COUNT),
        .connectID = (uint32_t)network->datagrams_left,
    };
    sender->header = ENET_PROTOCOL_MAXIMUM_PEER_ID;
    send_commands(network, sender, &connect, sizeof connect);
    connect.data = sender->cookie;
    send_commands(network, sender, &connect, sizeof connect);
    const ENetProtocolAcknowledge acknowledge = {
        .header = {ENET_PROTOCOL_COMMAND_ACKNOWLEDGE, 0xff, 0},
        .receivedReliableSequenceNumber = ENET_HOST_TO_NET_16(1),
        .receivedSentTime = ENET_HOST_TO_NET_16((uint16_t)(network->now / MILLISECOND)),
    };
    send_commands(network, sender, &acknowledge, sizeof acknowledge);
}

/* Each time with the next number in one of its 16-bit fields, to fill whatever queue it joins. */
static void send_burst(Network *network, Sender *sender, Step step)
{
    int times = step_u8(&step);
    size_t low_byte = 3 + step_u8(&step) % 2 * sizeof(uint16_t);
    uint8_t command[UDP_MTU];
    size_t size = MIN(step.size, sizeof command);
    memcpy(command, step.bytes, size);
    for (; times > 0 && low_byte < size; times--, command[low_byte]++)
        send_commands(network, sender, command, size);
}

static void serve(Network *network, const Sender *sender, Step step, bool keeps)
{
    ServerTransport to = network->transport;
    uint32_t peer = 0;
    while (peer < PEERS && network->connected[peer] != sender)
        peer++;
    if (peer == PEERS)
        return;
    if (keeps) {
        to.keep(to.context, peer);
    } else if (step.size == 0) {
        network->connected[peer] = NULL;
        to.close(to.context, peer);
    } else {
        static const uint8_t packet[PACKET_MAX_BYTES];
        Channel channel = (Channel)(step_u8(&step) % CHANNEL_COUNT);
        size_t size = step_u16(&step) % (sizeof packet + 1);
        for (int times = step_u8(&step); times > 0 && network->datagrams_left-- > 0; times--)
            to.send(to.context, peer, channel, packet, size);
    }
    run_server(network);
}

static void send_to_a2s_client(Network *network, const Sender *sender, Step step)
{
    datagram_check_query(step.bytes, step.size);
    a2s_client_ask(network->a2s, sender->address, network->now);
    mock_socket_offer(network->a2s_client_socket, sender->address, step.bytes, step.size);
    a2s_client_receive(network->a2s, network->now);
    const ListedServer *server;
    for (size_t i = 0; (server = a2s_client_server(network->a2s, i)) != NULL; i++)
        ASSERT(i < SENDERS && !text_fault(server->info.name) && server->ping >= 0);
}

static void send_to_client(Network *network, Step step)
{
    uint8_t bytes[UDP_MTU + 1];
    size_t size = MIN(step.size, sizeof bytes);
    memcpy(bytes, step.bytes, size);
    ENetProtocol *command = first_command(bytes, size, ENET_PROTOCOL_COMMAND_VERIFY_CONNECT);
    network->link.flush(network->link.transport.context, network->now);
    if (command)
        command->verifyConnect.connectID = network->connect_id;
    mock_socket_offer(network->udp_client_socket, network->senders[0].address, bytes, size);
    LinkReceiver receiver = {NULL, on_client_changed, on_client_received, on_client_changed};
    network->link.poll(network->link.transport.context, &receiver, network->now);
    /* A client that has given up reads no more. */
    mock_socket_offer(network->udp_client_socket, network->senders[0].address, NULL, 0);
}

static void act(Network *network, Step step)
{
    Sender *sender = &network->senders[step_u8(&step) % SENDERS];
    DatagramAction action = (DatagramAction)(step.action % DATAGRAM_ACTIONS);
    switch (action) {
    case DATAGRAM_RAW:
        send_to_server(network, sender, step.bytes, step.size);
        break;
    case DATAGRAM_PROVEN:
        send_with_proof(network, sender, step.bytes, step.size);
        break;
    case DATAGRAM_JOIN:
        join(network, sender);
        break;
    case DATAGRAM_COMMANDS:
        send_commands(network, sender, step.bytes, step.size);
        break;
    case DATAGRAM_BURST:
        send_burst(network, sender, step);
        break;
    case DATAGRAM_WAIT:
        network->now += step_u8(&step) * 100 * MILLISECOND;
        run_server(network);
        break;
    case DATAGRAM_A2S_CLIENT:
        send_to_a2s_client(network, sender, step);
        break;
    case DATAGRAM_CLIENT:
        send_to_client(network, step);
        break;
    default:
        serve(network, sender, step, action == DATAGRAM_KEEP);
    }
}

static void begin(Network *network)
{
    *network = (Network){.now = 100 * SECOND, .datagrams_left = MAX_DATAGRAMS};
    for (uint32_t i = 0; i < SENDERS; i++)
        network->senders[i].address = (Address){ip_from_v4(INADDR_LOOPBACK + i), (uint16_t)(i + 1)};
    mock_socket_listen(on_sent, network);
    ASSERT(enet_initialize_with_callbacks(
               ENET_VERSION, &(ENetCallbacks){.malloc = counted_malloc, .free = counted_free}) ==
           0);
    network->udp = udp_server_create(
        &(UdpServerDesc){.bind = {IP_V4_LOOPBACK, 0},
                         .peers = PEERS,
                         .batched = true,
                         .events = {network, on_connected, on_received, on_disconnected, NULL},
                         .describe = describe,
                         .list_players = list_players});
    /* Before anything is sent: with a real socket, this target would be talking to the machine. */
    ASSERT(network->udp &&
           udp_server_sockets(network->udp, network->sockets) == UDP_SERVER_MAX_SOCKETS &&
           network->sockets[1] == mock_socket_newest());
    network->transport = udp_server_transport(network->udp);

    network->a2s = a2s_client_create(IP_V4_LOOPBACK);
    network->a2s_client_socket = mock_socket_newest();
    ASSERT(udp_client_open(&(ClientLinkDesc){.server = network->senders[0].address}, &network->link,
                           &(Problem){0}));
    network->udp_client_socket = mock_socket_newest();
    network->link.transport.dial(network->link.transport.context);
}

/* Everyone falls silent. The core would close those it knows of, and timers must do the rest. */
static void end(Network *network)
{
    for (int peer = 0; peer < PEERS; peer++)
        if (network->connected[peer])
            serve(network, network->connected[peer], (Step){0}, false);
    network->now += 10 * SECOND;
    run_server(network);
    ASSERT(udp_server_deadline(network->udp) == NEVER);
    for (int peer = 0; peer < PEERS; peer++)
        ASSERT(!network->connected[peer]);
    network->link.destroy(network->link.transport.context);
    a2s_client_destroy(network->a2s);
    udp_server_destroy(network->udp);
    ASSERT(enet_bytes == 0);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    fuzz_reset();
    Network network;
    begin(&network);
    Script script = script_of(bytes, size);
    for (Step step; script_next(&script, &step);)
        act(&network, step);
    end(&network);
    return 0;
}
