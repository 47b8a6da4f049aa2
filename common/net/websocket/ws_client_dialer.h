/* Keeps trying to open a WebSocket to any of a host's addresses. It starts on the next address when
 * one has failed or been silent for a moment, and the first to succeed wins, as in Happy Eyeballs
 * (RFC 8305). When all have failed it says why, and soon goes round again. */
#pragma once

#include "common/net/link_desc.h"

typedef struct WsDialer WsDialer;

/* It sits out `wait` before its first try. The desc must outlive it. */
WsDialer *ws_dialer_create(const ClientLinkDesc *desc, Micros wait, Micros now);

/* Accepts NULL. */
void ws_dialer_destroy(WsDialer *dialer);

/* True sets `socket`, which is upgraded and the caller's. Do not poll again after that. */
bool ws_dialer_poll(WsDialer *dialer, int *socket, Micros now);
