/* The set of banned IP addresses. */
#pragma once

#include "common/base/base.h"

/* All zeros is empty. */
typedef struct Bans {
    uint32_t *ips;
    size_t count;
} Bans;

void bans_destroy(Bans *bans);

bool bans_hold(const Bans *bans, uint32_t ip);
void bans_add(Bans *bans, uint32_t ip);
void bans_remove(Bans *bans, uint32_t ip);
