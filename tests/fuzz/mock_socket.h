/* Takes the place of the C library's sockets in the program that links it, so that the real ENet
 * runs with no network: a socket is only a number, and a datagram is a function call. It also stops
 * the wall clock, which ENet would add to the time that it is given. */
#pragma once

#include "common/base/address.h"

typedef void MockSent(void *context, int socket, Address to, const uint8_t *bytes, size_t size);

/* Sees all that is sent from now on. */
void mock_socket_listen(MockSent *sent, void *context);

/* The one that was opened last. */
int mock_socket_newest(void);

/* For the next read of that socket, in place of any that is unread. The bytes are not copied. */
void mock_socket_offer(int socket, Address from, const uint8_t *bytes, size_t size);
