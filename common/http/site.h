/* A public web site of a few fixed files and a few pages that are made on demand, which also
 * accepts WebSocket upgrades. It runs on a thread of its own, so it never delays the game. The
 * program must ignore SIGPIPE. docs/security.md states its limits. */
#pragma once

#include "common/base/ip_range.h"
#include "common/http/handler.h"

typedef struct Site Site;

enum { SITE_MAX_CONNECTIONS = 1024 };

#define SITE_INDEX "index.html"

/* Every file but the index must have a hash of its contents in its name. Browsers then keep those
 * for ever, and ask about the index each time, so an upgrade reaches them at once. */
typedef struct SiteFile {
    const char *name, *hash;
    const uint8_t *bytes, *gzipped; /* `gzipped` may be NULL */
    size_t size, gzipped_size;
} SiteFile;

/* What it points to must outlive the site. */
typedef struct SiteDesc {
    const SiteFile *files;
    size_t file_count;
    const char *prefix; /* a path that a proxy may leave in front of ours, such as /game; or "" */
    const IpRanges *trusted_proxies;
    /* Takes the socket of a finished upgrade. It runs on the site's thread. */
    void (*upgraded)(void *context, int socket, Address client);
    void *context;
    /* Answers for any path that is not a file's, or gives a status of 0. It runs on the site's
     * thread, and the request's path has no prefix and no leading slash. */
    HttpHandler *make_page;
    void *page_context;
} SiteDesc;

/* Create it, listen on one address or more, and start it. On failure errno says why. */
Site *site_create(const SiteDesc *desc);
bool site_listen(Site *site, Address *address); /* sets a port of 0 to the one that it got */
bool site_start(Site *site);

/* Accepts NULL. */
void site_destroy(Site *site);
