/* An IPv4 address and port, in the host's byte order. */
#pragma once

#include "common/base/base.h"

enum { ADDRESS_TEXT_SIZE = 22 };

typedef struct Address {
    uint32_t ip;
    uint16_t port;
} Address;

/* 203.0.113.9 */
void ip_format(uint32_t ip, char text[ADDRESS_TEXT_SIZE]);
bool ip_parse(const char *text, uint32_t *ip);

/* 203.0.113.9:7777 */
void address_format(Address address, char text[ADDRESS_TEXT_SIZE]);
