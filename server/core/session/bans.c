#include "server/core/session/bans.h"

#include <stdlib.h>

void bans_destroy(Bans *bans)
{
    free(bans->ips);
}

static size_t position_of(const Bans *bans, IpAddress ip)
{
    size_t i = 0;
    while (i < bans->count && !ip_equal(bans->ips[i], ip))
        i++;
    return i;
}

/* A plain search, once for each connection: even a full list costs less than its key exchange. */
bool bans_contains(const Bans *bans, IpAddress ip)
{
    for (size_t i = 0; i < bans->count; i++)
        if (ip_same_subscriber(bans->ips[i], ip))
            return true;
    return false;
}

void bans_add(Bans *bans, IpAddress ip)
{
    if (position_of(bans, ip) < bans->count)
        return;
    bans->ips = reallocate(bans->ips, bans->count + 1, sizeof *bans->ips);
    bans->ips[bans->count++] = ip;
}

void bans_remove(Bans *bans, IpAddress ip)
{
    size_t position = position_of(bans, ip);
    if (position < bans->count)
        bans->ips[position] = bans->ips[--bans->count];
}
