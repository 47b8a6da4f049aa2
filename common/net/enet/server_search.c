#include "common/net/enet/server_search.h"

#include "common/net/enet/packet_filter.h"

/* The count, if it is not there. */
static size_t index_of(const ServerSearch *search, Address address)
{
    size_t i = 0;
    while (i < search->count && !address_equal(search->addresses[i], address))
        i++;
    return i;
}

bool server_search_set(ServerSearch *search, const AddressList *list)
{
    ServerSearch fresh = {.phase = SEARCH_OVER};
    bool any_new = false;
    for (size_t i = 0; i < list->count && fresh.count < COUNT_OF(fresh.addresses); i++) {
        /* People copy 0.0.0.0 from a server's log. It reaches this machine, but the answers come
         * from loopback, and ENet would ignore them. */
        Address address = {ip_reachable(list->items[i].ip), list->items[i].port};
        if (!ip_is_v4(address.ip) || index_of(&fresh, address) < fresh.count)
            continue;
        fresh.addresses[fresh.count++] = address;
        any_new |= index_of(search, address) == search->count;
    }
    if (fresh.count == 0 || (!any_new && fresh.count == search->count))
        return false;
    if (search->count > 0)
        fresh.current = index_of(&fresh, server_search_current(search)) % fresh.count;
    *search = fresh;
    return true;
}

void server_search_begin(ServerSearch *search, Micros now)
{
    search->phase = SEARCH_ASKING;
    search->turn_began = now;
}

void server_search_end(ServerSearch *search)
{
    search->phase = SEARCH_OVER;
}

bool server_search_advance(ServerSearch *search, Micros now)
{
    Micros turn = search->phase == SEARCH_ANSWERED ? SEARCH_ANSWERED_TURN : SEARCH_TURN;
    if (search->phase == SEARCH_OVER || search->count == 1 || now - search->turn_began < turn)
        return false;
    search->current = (search->current + 1) % search->count;
    server_search_begin(search, now);
    return true;
}

static bool is_cookie(const uint8_t *datagram, size_t size)
{
    size_t header = offsetof(ENetProtocolHeader, sentTime);
    return size == header + sizeof(ENetProtocolDisconnect) &&
           command_kind((const ENetProtocol *)(datagram + header)) ==
               ENET_PROTOCOL_COMMAND_DISCONNECT;
}

void server_search_hear(ServerSearch *search, Address from, const uint8_t *datagram, size_t size,
                        Micros now)
{
    if (search->phase != SEARCH_ASKING || !is_cookie(datagram, size) ||
        index_of(search, from) == search->count)
        return;
    search->current = index_of(search, from);
    search->phase = SEARCH_ANSWERED;
    search->turn_began = now;
}

Address server_search_current(const ServerSearch *search)
{
    return search->addresses[search->current];
}

bool server_search_is_local(const ServerSearch *search)
{
    for (size_t i = 0; i < search->count; i++)
        if (!ip_is_loopback(search->addresses[i].ip))
            return false;
    return true;
}
