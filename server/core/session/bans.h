/* The set of banned IP addresses, as the running server checks it. server/data keeps it on disk. */
#pragma once

#include "common/base/address.h"

/* All zeros is empty. */
typedef struct Bans {
    IpAddress *ips;
    size_t count;
} Bans;

void bans_destroy(Bans *bans);

bool bans_contains(const Bans *bans, IpAddress ip);
void bans_add(Bans *bans, IpAddress ip);
void bans_remove(Bans *bans, IpAddress ip);
