/* Opens a link to a server. This is the only place that chooses among the client-side transports,
 * so the window and the bots include none of them. */
#pragma once

#include "common/net/link_desc.h"

/* Sets the desc's kind and addresses, from its endpoint and the addresses of that host. ENet speaks
 * only IPv4, so a host without that gets WebSocket, or fails if the endpoint insists on UDP.
 * `falls_back` allows an endpoint with no scheme, or one that tries UDP, to use both. */
bool client_link_choose(ClientLinkDesc *desc, const AddressList *found, bool falls_back,
                        Problem *problem);

/* Nothing is sent until the link's transport dials. The caller must destroy the link. */
bool client_link_open(const ClientLinkDesc *desc, ClientLink *link, Problem *problem);

/* The most descriptors that one link holds at a time, for a host with so many addresses. */
size_t client_link_most_files(const ClientLinkDesc *desc, size_t addresses);
