#include "server/core/bans.h"

#include <stdlib.h>

void bans_destroy(Bans *bans)
{
    free(bans->ips);
}

/* A plain search, once for each connection: even a full list costs less than its key exchange. */
static size_t position_of(const Bans *bans, uint32_t ip)
{
    size_t i = 0;
    while (i < bans->count && bans->ips[i] != ip)
        i++;
    return i;
}

bool bans_hold(const Bans *bans, uint32_t ip)
{
    return position_of(bans, ip) < bans->count;
}

void bans_add(Bans *bans, uint32_t ip)
{
    if (bans_hold(bans, ip))
        return;
    bans->ips = reallocate(bans->ips, bans->count + 1, sizeof *bans->ips);
    bans->ips[bans->count++] = ip;
}

void bans_remove(Bans *bans, uint32_t ip)
{
    size_t position = position_of(bans, ip);
    if (position < bans->count)
        bans->ips[position] = bans->ips[--bans->count];
}
