/* The client's side of the WebSocket transport, over IPv4 or IPv6. A link holds one socket while it
 * is connected or closing, and none while it is idle. Programs open it through client_link_open.
 *
 * A dial keeps a connection on which nothing has been sent yet, and reports it again. So an owner
 * can see the link connect before it gives it to a client.
 *
 * The traffic counts WebSocket's frames, and WS_SEGMENT_HEADER_BYTES for each read and write. It
 * leaves out the upgrade, bare acknowledgements, resends and the 20 bytes more of IPv6's header. */
#pragma once

#include "common/net/link_desc.h"

/* Nothing is sent until the link's transport dials. */
ClientLink ws_client_open(const ClientLinkDesc *desc);

/* The most descriptors that a link holds while it dials a host with so many addresses. */
size_t ws_client_most_files(size_t addresses);
