#include "common/net/browser.h"

#include "common/net/wire.h"

#include <stdlib.h>

#define ANSWER_WAIT (2 * SECOND)
/* A server that only ever sends challenges is not followed round and round. */
#define CHALLENGE_GAP (200 * MILLISECOND)
#define FORGET_AFTER (60 * SECOND)

enum { MAX_READS = 4 * BROWSER_MAX_SERVERS };

typedef struct Contact {
    ListedServer server;
    Micros challenged; /* when its challenge was sent back */
    bool awaited, listed;
} Contact;

struct Browser {
    ENetSocket socket;
    Micros listen_until;
    size_t count;
    Contact contacts[BROWSER_MAX_SERVERS];
};

Browser *browser_create(uint32_t bind_ip)
{
    ENetSocket socket = enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM);
    if (socket == ENET_SOCKET_NULL)
        return NULL;
    ENetAddress local = wire_enet_address((Address){bind_ip, 0});
    if (enet_socket_bind(socket, &local) < 0) {
        enet_socket_destroy(socket);
        return NULL;
    }
    enet_socket_set_option(socket, ENET_SOCKOPT_NONBLOCK, 1);
    enet_socket_set_option(socket, ENET_SOCKOPT_BROADCAST, 1);
    Browser *browser = allocate(1, sizeof *browser);
    browser->socket = socket;
    return browser;
}

void browser_destroy(Browser *browser)
{
    if (browser)
        enet_socket_destroy(browser->socket);
    free(browser);
}

static void send_request(const Browser *browser, Address address, uint32_t challenge)
{
    uint8_t bytes[QUERY_MAX_BYTES];
    size_t size = query_write(&(Query){.kind = QUERY_ASK_INFO, .challenge = challenge}, bytes);
    ENetAddress to = wire_enet_address(address);
    enet_socket_send(browser->socket, &to, &(ENetBuffer){.data = bytes, .dataLength = size}, 1);
}

void browser_ask(Browser *browser, Address address, Micros now)
{
    browser->listen_until = now + ANSWER_WAIT;
    send_request(browser, address, QUERY_NO_CHALLENGE);
}

/* NULL when the list is full of servers that answered lately. */
static Contact *contact_for(Browser *browser, Address address, Micros now)
{
    Contact *spare = NULL;
    for (Contact *contact = browser->contacts; contact < browser->contacts + browser->count;
         contact++) {
        if (contact->server.address.ip == address.ip &&
            contact->server.address.port == address.port)
            return contact;
        if (now - contact->challenged > FORGET_AFTER)
            spare = contact;
    }
    if (browser->count < BROWSER_MAX_SERVERS)
        spare = &browser->contacts[browser->count++];
    if (spare)
        *spare = (Contact){.server.address = address, .challenged = now - CHALLENGE_GAP};
    return spare;
}

static void take_answer(Browser *browser, Address from, const Query *answer, Micros now)
{
    Contact *contact = contact_for(browser, from, now);
    if (!contact)
        return;
    if (answer->kind == QUERY_CHALLENGE && now - contact->challenged >= CHALLENGE_GAP) {
        contact->challenged = now;
        contact->awaited = true;
        send_request(browser, from, answer->challenge);
    } else if (answer->kind == QUERY_INFO && contact->awaited) {
        /* A near server can answer within the call that challenged it. */
        Micros ping = MAX(now - contact->challenged, 1);
        contact->server = (ListedServer){from, answer->info, ping, now};
        contact->awaited = false;
        contact->listed = true;
    }
}

void browser_receive(Browser *browser, Micros now)
{
    for (int i = 0; i < MAX_READS; i++) {
        uint8_t bytes[QUERY_MAX_BYTES];
        ENetAddress from;
        int size = enet_socket_receive(browser->socket, &from,
                                       &(ENetBuffer){.data = bytes, .dataLength = sizeof bytes}, 1);
        if (size == 0)
            return;
        Query answer = query_read(bytes, (size_t)MAX(size, 0));
        if (now < browser->listen_until && answer.kind != QUERY_UNKNOWN)
            take_answer(browser, wire_address(from), &answer, now);
    }
}

const ListedServer *browser_server(const Browser *browser, size_t nth)
{
    for (size_t i = 0; i < browser->count; i++)
        if (browser->contacts[i].listed && nth-- == 0)
            return &browser->contacts[i].server;
    return NULL;
}
