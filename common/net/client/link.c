#include "common/net/client/link.h"

#include "common/net/client/fallback_link.h"
#include "common/net/enet/udp_client.h"
#include "common/net/websocket/ws_client.h"

bool client_link_choose(ClientLinkDesc *desc, const AddressList *found, bool falls_back,
                        Problem *problem)
{
    desc->addresses = *found;
    EndpointScheme scheme = desc->endpoint->scheme;
    if (falls_back && desc->endpoint->tries_udp)
        scheme = SCHEME_NONE;
    if (scheme != SCHEME_WEBSOCKET && address_list_first_v4(found, &desc->server)) {
        desc->kind = falls_back && scheme == SCHEME_NONE ? LINK_UDP_THEN_WEBSOCKET : LINK_UDP;
        return true;
    }
    if (scheme == SCHEME_UDP)
        return problem_set(problem,
                           "\"%s\" has only an IPv6 address, and the game's UDP speaks only IPv4: "
                           "leave out udp://",
                           desc->endpoint->host);
    desc->kind = LINK_WEBSOCKET;
    desc->server = found->items[0];
    return true;
}

bool client_link_open(const ClientLinkDesc *desc, ClientLink *link, Problem *problem)
{
    if (desc->kind == LINK_UDP)
        return udp_client_open(desc, link, problem);
    *link = ws_client_open(desc);
    /* A machine that gives no IPv4 socket is left with WebSocket alone. */
    ClientLink udp;
    if (desc->kind == LINK_UDP_THEN_WEBSOCKET && udp_client_open(desc, &udp, problem))
        *link = fallback_link_open(udp, *link);
    return true;
}

size_t client_link_most_files(const ClientLinkDesc *desc, size_t addresses)
{
    /* A simulated bad network takes a second UDP socket. */
    size_t udp = network_conditions_is_set(desc->conditions) ? 2 : 1;
    return (desc->kind == LINK_WEBSOCKET ? 0 : udp) +
           (desc->kind == LINK_UDP ? 0 : ws_client_most_files(addresses));
}
