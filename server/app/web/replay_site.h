/* Serves each replay at /replays/NAME.arcreplay to whoever knows its name. Nothing lists them. */
#pragma once

#include "common/base/address_buckets.h"
#include "common/http/listener.h"
#include "server/data/data_folder.h"

/* It is used only on the site's thread. */
typedef struct ReplaySite {
    const DataFolder *folder;
    AddressBuckets by_address;
} ReplaySite;

void replay_site_init(ReplaySite *site, const DataFolder *folder);
/* Gives a status of 0 for a path that is not under replays/. */
HttpReply replay_site_handle(ReplaySite *site, const HttpRequest *request);
