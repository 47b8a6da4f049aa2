/* An IP address of either version, with or without a port. Only address.c knows how one is
 * stored, so other code compares, hashes, prints and converts addresses through these functions. */
#pragma once

#include "common/base/base.h"

#include <sys/socket.h>

/* The longest is an IPv6 address in brackets, with a port. */
enum { ADDRESS_TEXT_SIZE = 46 + sizeof "[]:65535" };

/* All zeros is the IPv6 address ::, which stands for every address of this machine. */
typedef struct IpAddress {
    uint8_t opaque[16];
} IpAddress;

typedef struct Address {
    IpAddress ip;
    uint16_t port;
} Address;

/* An IPv4 address as a number in the host's byte order, for code that speaks nothing else. Only an
 * IPv4 address and :: have such a number. */
IpAddress ip_from_v4(uint32_t number);
uint32_t ip_to_v4(IpAddress ip);
bool ip_is_v4(IpAddress ip);

#define IP_V4_ANY ip_from_v4(0)
#define IP_V4_LOOPBACK ip_from_v4(0x7f000001)

bool ip_equal(IpAddress a, IpAddress b);
bool ip_is_loopback(IpAddress ip);

/* Whether it is in a range that is kept for private, carrier-grade or link-local networks. */
bool ip_is_private(IpAddress ip);

/* Whether it is 0.0.0.0 or ::. */
bool ip_is_any(IpAddress ip);

/* Where this machine reaches a socket that is bound to `ip`: loopback in place of "any". */
IpAddress ip_reachable(IpAddress ip);

/* An address has 32 bits or 128. ip_prefix keeps the first `bits` of them, and zeroes the rest. */
int ip_bits(IpAddress ip);
IpAddress ip_prefix(IpAddress ip, int bits);

/* What limits and bans count as one address. An IPv6 customer is given a whole /64 and can use any
 * address in it, so that prefix stands for them all. */
IpAddress ip_subscriber(IpAddress ip);
bool ip_same_subscriber(IpAddress a, IpAddress b);

/* Nobody who lacks the salt can pick addresses that collide. Addresses that differ only in their
 * last byte get neighbouring hashes, so they never collide in a table of 256 or more. */
uint64_t ip_hash(IpAddress ip, uint64_t salt);

/* As 203.0.113.9 or 2001:db8::9. */
void ip_format(IpAddress ip, char text[ADDRESS_TEXT_SIZE]);

/* Accepts both of those forms. A caller that can use only IPv4 must also check ip_is_v4. */
bool ip_parse(const char *text, IpAddress *ip);

bool address_equal(Address a, Address b);

/* As 203.0.113.9:7777 or [2001:db8::9]:7777. */
void address_format(Address address, char text[ADDRESS_TEXT_SIZE]);

/* The socket address must be of the family AF_INET or AF_INET6. An IPv4 peer of an IPv6 socket
 * gives the same address as it would on an IPv4 socket. */
Address address_from_socket(const struct sockaddr *socket_address);

/* Gives the size of what it wrote. */
socklen_t address_to_socket(Address address, struct sockaddr_storage *socket_address);
