#include "common/base/address.h"

#include <arpa/inet.h>
#include <stdio.h>

void address_format(Address address, char text[ADDRESS_TEXT_SIZE])
{
    snprintf(text, ADDRESS_TEXT_SIZE, "%u.%u.%u.%u:%u", address.ip >> 24, address.ip >> 16 & 0xff,
             address.ip >> 8 & 0xff, address.ip & 0xff, address.port);
}

void ip_format(uint32_t ip, char text[ADDRESS_TEXT_SIZE])
{
    inet_ntop(AF_INET, &(struct in_addr){htonl(ip)}, text, ADDRESS_TEXT_SIZE);
}

bool ip_parse(const char *text, uint32_t *ip)
{
    struct in_addr parsed;
    if (inet_pton(AF_INET, text, &parsed) != 1)
        return false;
    *ip = ntohl(parsed.s_addr);
    return true;
}
