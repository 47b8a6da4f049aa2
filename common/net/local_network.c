#include "common/net/local_network.h"

#include <ifaddrs.h>
#include <net/if.h>

IpAddress local_network_ip(void)
{
    IpAddress ip = IP_V4_LOOPBACK;
    struct ifaddrs *all;
    if (getifaddrs(&all) != 0)
        return ip;
    for (const struct ifaddrs *each = all; each && ip_is_loopback(ip); each = each->ifa_next)
        if (each->ifa_addr && each->ifa_addr->sa_family == AF_INET &&
            (each->ifa_flags & IFF_RUNNING))
            ip = address_from_socket(each->ifa_addr).ip;
    freeifaddrs(all);
    return ip;
}
