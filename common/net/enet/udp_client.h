/* The client's side of the ENet transport. Each link has a UDP socket of its own, and takes a new
 * one whenever it dials again. It tries every IPv4 address of its host (server_search.h). Programs
 * open it through client_link_open. */
#pragma once

#include "common/net/link_desc.h"

/* Fails if the machine gives no socket. Nothing is sent until the link's transport dials. */
bool udp_client_open(const ClientLinkDesc *desc, ClientLink *link, Problem *problem);
