/* Opens a link to a server. This is the only place that chooses among the client-side transports,
 * so the window and the bots name none of them. */
#pragma once

#include "common/net/link_desc.h"

/* Nothing is sent until the link's transport dials. The caller must destroy the link. */
bool client_link_open(const ClientLinkDesc *desc, ClientLink *link, Problem *problem);
