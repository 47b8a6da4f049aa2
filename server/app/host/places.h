/* Counts what fills a server's max_players. Whatever tells the outside how full the server is uses
 * this, so that it never shows room while joins are refused as full. */
#pragma once

#include "server/core/load/usage.h"

static inline uint32_t places_taken(const Usage *usage)
{
    return usage->players + usage->spectators + usage->away;
}
