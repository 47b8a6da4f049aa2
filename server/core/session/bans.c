#include "server/core/session/bans.h"

#include <stdlib.h>

void bans_destroy(Bans *bans)
{
    free(bans->ips);
}

/* A plain search, once for each connection: even a full list costs less than its key exchange. */
static size_t position_of(const Bans *bans, IpAddress ip)
{
    size_t i = 0;
    while (i < bans->count && !ip_equal(bans->ips[i], ip))
        i++;
    return i;
}

bool bans_contains(const Bans *bans, IpAddress ip)
{
    return position_of(bans, ip) < bans->count;
}

void bans_add(Bans *bans, IpAddress ip)
{
    if (bans_contains(bans, ip))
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
