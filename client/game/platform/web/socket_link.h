/* A ClientLink over the browser's WebSocket, to the server that the page came from. Each message is
 * one byte of channel and then a packet. The page has one socket, so only one link may exist at a
 * time. */
#pragma once

#include "common/base/transport.h"

ClientLink socket_link_create(void);
