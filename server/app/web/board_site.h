/* The leaderboard's part of the public site: /leaderboard, its style, and /leaderboard.json. It
 * shows names and figures, and never an identity, an address or a room's name. */
#pragma once

#include "common/base/address_buckets.h"
#include "common/http/listener.h"
#include "server/app/records/boards.h"

/* Only the site's thread touches it. */
typedef struct BoardSite {
    Boards *boards;
    AddressBuckets by_address;
    TokenBucket requests;
} BoardSite;

void board_site_init(BoardSite *site, Boards *boards);

/* A site's `make_page`, whose context is a BoardSite. */
HttpReply board_site_handle(void *context, const HttpRequest *request);
