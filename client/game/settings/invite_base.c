#include "client/game/settings/invite_base.h"

#include <string.h>
#include <strings.h>

static bool is_in_domain(const char *host, const char *domain)
{
    size_t length = strlen(host), domain_length = strlen(domain);
    length -= length > 0 && host[length - 1] == '.';
    if (length < domain_length)
        return false;
    const char *tail = host + length - domain_length;
    return strncasecmp(tail, domain, domain_length) == 0 && (tail == host || tail[-1] == '.');
}

Reach reach_of_host(const char *host)
{
    static const char *const private_domains[] = {"local",    "lan",       "home",
                                                  "internal", "home.arpa", "localdomain"};
    IpAddress ip;
    if (ip_parse(host, &ip)) {
        if (ip_is_loopback(ip_reachable(ip)))
            return REACH_THIS_COMPUTER;
        return ip_is_private(ip) ? REACH_PRIVATE_NETWORK : REACH_INTERNET;
    }
    if (is_in_domain(host, "localhost"))
        return REACH_THIS_COMPUTER;
    for (size_t i = 0; i < COUNT_OF(private_domains); i++)
        if (is_in_domain(host, private_domains[i]))
            return REACH_PRIVATE_NETWORK;
    return strchr(host, '.') ? REACH_INTERNET : REACH_PRIVATE_NETWORK;
}
