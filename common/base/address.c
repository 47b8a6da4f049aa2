#include "common/base/address.h"

#include "common/base/rng.h"

#include <arpa/inet.h>
#include <stdio.h>
#include <string.h>

/* An address is stored as IPv6, and an IPv4 address as the IPv6 address that maps it. */
enum { V4_AT = 12, V4_LOOPBACK_NETWORK = 127 };

static const uint8_t v4_prefix[V4_AT] = {[10] = 0xff, [11] = 0xff};
static const IpAddress v6_any = {{0}}, v6_loopback = {{[15] = 1}};

IpAddress ip_from_v4(uint32_t number)
{
    IpAddress ip;
    number = htonl(number);
    memcpy(ip.opaque, v4_prefix, V4_AT);
    memcpy(ip.opaque + V4_AT, &number, sizeof number);
    return ip;
}

uint32_t ip_to_v4(IpAddress ip)
{
    ASSERT(ip_is_v4(ip) || ip_is_any(ip));
    uint32_t number;
    memcpy(&number, ip.opaque + V4_AT, sizeof number);
    return ntohl(number);
}

bool ip_is_v4(IpAddress ip)
{
    return memcmp(ip.opaque, v4_prefix, V4_AT) == 0;
}

bool ip_equal(IpAddress a, IpAddress b)
{
    return memcmp(a.opaque, b.opaque, sizeof a.opaque) == 0;
}

bool ip_is_loopback(IpAddress ip)
{
    return ip_is_v4(ip) ? ip.opaque[V4_AT] == V4_LOOPBACK_NETWORK : ip_equal(ip, v6_loopback);
}

bool ip_is_private(IpAddress ip)
{
    static const struct {
        const char *first;
        int bits;
    } ranges[] = {{"10.0.0.0", 8},     {"100.64.0.0", 10}, {"169.254.0.0", 16}, {"172.16.0.0", 12},
                  {"192.168.0.0", 16}, {"fc00::", 7},      {"fe80::", 10}};
    for (size_t i = 0; i < COUNT_OF(ranges); i++) {
        IpAddress first;
        if (ip_parse(ranges[i].first, &first) && ip_equal(ip_prefix(ip, ranges[i].bits), first))
            return true;
    }
    return false;
}

bool ip_is_any(IpAddress ip)
{
    return ip_equal(ip, IP_V4_ANY) || ip_equal(ip, v6_any);
}

IpAddress ip_reachable(IpAddress ip)
{
    if (!ip_is_any(ip))
        return ip;
    return ip_is_v4(ip) ? IP_V4_LOOPBACK : v6_loopback;
}

int ip_bits(IpAddress ip)
{
    return ip_is_v4(ip) ? 32 : 128;
}

IpAddress ip_prefix(IpAddress ip, int bits)
{
    int kept = 128 - ip_bits(ip) + bits;
    for (size_t i = 0; i < sizeof ip.opaque; i++, kept -= 8)
        ip.opaque[i] &= (uint8_t)(0xff00 >> CLAMP(kept, 0, 8));
    return ip;
}

IpAddress ip_subscriber(IpAddress ip)
{
    return ip_is_v4(ip) ? ip : ip_prefix(ip, 64);
}

bool ip_same_subscriber(IpAddress a, IpAddress b)
{
    return ip_equal(ip_subscriber(a), ip_subscriber(b));
}

uint64_t ip_hash(IpAddress ip, uint64_t salt)
{
    uint64_t first, rest = 0;
    memcpy(&first, ip.opaque, sizeof first);
    memcpy(&rest, ip.opaque + sizeof first, sizeof rest - 1);
    uint64_t hash = rng_next(&(Rng){salt ^ first});
    return rng_next(&(Rng){hash ^ rest}) + ip.opaque[sizeof ip.opaque - 1];
}

void ip_format(IpAddress ip, char text[ADDRESS_TEXT_SIZE])
{
    if (ip_is_v4(ip))
        inet_ntop(AF_INET, ip.opaque + V4_AT, text, ADDRESS_TEXT_SIZE);
    else
        inet_ntop(AF_INET6, ip.opaque, text, ADDRESS_TEXT_SIZE);
}

bool ip_parse(const char *text, IpAddress *ip)
{
    IpAddress parsed = IP_V4_ANY;
    if (inet_pton(AF_INET, text, parsed.opaque + V4_AT) != 1 &&
        inet_pton(AF_INET6, text, parsed.opaque) != 1)
        return false;
    *ip = parsed;
    return true;
}

bool address_equal(Address a, Address b)
{
    return ip_equal(a.ip, b.ip) && a.port == b.port;
}

void address_format(Address address, char text[ADDRESS_TEXT_SIZE])
{
    char ip[ADDRESS_TEXT_SIZE];
    ip_format(address.ip, ip);
    snprintf(text, ADDRESS_TEXT_SIZE, ip_is_v4(address.ip) ? "%.15s:%u" : "[%.45s]:%u", ip,
             address.port);
}

Address address_from_socket(const struct sockaddr *socket_address)
{
    if (socket_address->sa_family == AF_INET) {
        struct sockaddr_in v4;
        memcpy(&v4, socket_address, sizeof v4);
        return (Address){ip_from_v4(ntohl(v4.sin_addr.s_addr)), ntohs(v4.sin_port)};
    }
    ASSERT(socket_address->sa_family == AF_INET6);
    struct sockaddr_in6 v6;
    memcpy(&v6, socket_address, sizeof v6);
    Address address = {.port = ntohs(v6.sin6_port)};
    memcpy(address.ip.opaque, &v6.sin6_addr, sizeof address.ip.opaque);
    return address;
}

socklen_t address_to_socket(Address address, struct sockaddr_storage *socket_address)
{
    if (ip_is_v4(address.ip)) {
        struct sockaddr_in v4 = {.sin_family = AF_INET,
                                 .sin_port = htons(address.port),
                                 .sin_addr = {htonl(ip_to_v4(address.ip))}};
        memcpy(socket_address, &v4, sizeof v4);
        return sizeof v4;
    }
    struct sockaddr_in6 v6 = {.sin6_family = AF_INET6, .sin6_port = htons(address.port)};
    memcpy(&v6.sin6_addr, address.ip.opaque, sizeof v6.sin6_addr);
    memcpy(socket_address, &v6, sizeof v6);
    return sizeof v6;
}
