/* Discovery sends A2S queries from a thread of its own, because a reply that waited for the next
 * frame would have that frame added to its ping. */
#include "client/game/platform/discovery.h"

#include "client/game/platform/desktop/platform_state.h"
#include "common/base/clock.h"
#include "common/base/text.h"
#include "common/net/a2s/client.h"
#include "common/net/resolver.h"

#include <SDL.h>
#include <stdatomic.h>
#include <stdlib.h>

enum { POLL_MS = 2 };

static const Micros query_interval = SECOND;
/* Long enough for two queries to be lost. */
static const Micros reply_timeout = 3500 * MILLISECOND;

/* A server on this machine is queried from loopback, so that it opens no port to the network. */
typedef enum QueryScope { SCOPE_LOOPBACK, SCOPE_NETWORK, SCOPE_COUNT } QueryScope;

/* What the thread knows of the row with the same index. */
typedef struct PolledServer {
    Resolver *resolver; /* until the look-up is over */
    Address address;    /* its port is 0 until it has been found */
    Micros replied_at;  /* or when it was listed, if it has not replied */
    bool websocket;     /* a player would reach it without UDP */
} PolledServer;

struct Discovery {
    SDL_Thread *thread;
    atomic_bool stopping;
    SDL_mutex *lock; /* guards `list` */
    ServerList list;

    PolledServer polled[SERVER_LIST_MAX_ROWS];
    A2sClient *a2s_clients[SCOPE_COUNT];
    Address lan;
    Micros next_query;
};

static void query(Discovery *discovery, Address address, Micros now)
{
    if (address.port == 0)
        return;
    bool local = ip_is_loopback(address.ip);
    A2sClient **a2s = &discovery->a2s_clients[local ? SCOPE_LOOPBACK : SCOPE_NETWORK];
    if (!*a2s)
        *a2s = a2s_client_create(local ? IP_V4_LOOPBACK : IP_V4_ANY);
    if (*a2s)
        a2s_client_ask(*a2s, address, now);
}

static void query_all(Discovery *discovery, Micros now)
{
    discovery->next_query = now + query_interval;
    for (size_t i = 0; i < discovery->list.count && discovery->list.rows[i].recent; i++)
        query(discovery, discovery->polled[i].address, now);
    query(discovery, discovery->lan, now);
}

/* A2S is UDP over IPv4, so a server that has only IPv6 is listed without being queried. */
static void finish_lookup(Discovery *discovery, PolledServer *polled, Micros now)
{
    AddressList found = {0};
    Problem problem;
    if (resolver_poll(polled->resolver, &found, &problem) == RESOLVER_WAITING)
        return;
    resolver_destroy(polled->resolver);
    polled->resolver = NULL;
    if (address_list_first_v4(&found, &polled->address))
        query(discovery, polled->address, now);
    else if (found.count > 0)
        polled->websocket = true;
}

static ServerSummary summary_of(const QueryInfo *info)
{
    ServerSummary summary = {.players = info->players,
                             .max_players = info->max_players,
                             .has_password = info->has_password};
    text_copy(summary.name, sizeof summary.name, info->name);
    return summary;
}

/* Two recent names can be one server, so every row is looked at. */
static bool update_rows(Discovery *discovery, const ListedServer *server)
{
    bool listed = false;
    for (size_t i = 0; i < discovery->list.count; i++) {
        PolledServer *polled = &discovery->polled[i];
        if (!address_equal(polled->address, server->address))
            continue;
        ServerRow *row = &discovery->list.rows[i];
        row->reply = REPLY_RECEIVED;
        row->info = summary_of(&server->info);
        row->ping = server->ping;
        polled->replied_at = server->heard;
        listed = true;
    }
    return listed;
}

static void on_reply(Discovery *discovery, const ListedServer *server)
{
    ServerList *list = &discovery->list;
    if (update_rows(discovery, server) || !list->searches_lan ||
        list->count == SERVER_LIST_MAX_ROWS)
        return;
    discovery->polled[list->count].address = server->address;
    address_format(server->address, list->rows[list->count++].address);
    update_rows(discovery, server);
}

static void step(Discovery *discovery, Micros now)
{
    for (size_t i = 0; i < RECENT_COUNT; i++)
        if (discovery->polled[i].resolver)
            finish_lookup(discovery, &discovery->polled[i], now);
    if (now >= discovery->next_query)
        query_all(discovery, now);
    for (QueryScope scope = 0; scope < SCOPE_COUNT; scope++) {
        A2sClient *a2s = discovery->a2s_clients[scope];
        if (a2s)
            a2s_client_receive(a2s, now);
        for (size_t i = 0; a2s && a2s_client_server(a2s, i); i++)
            on_reply(discovery, a2s_client_server(a2s, i));
    }
    for (size_t i = 0; i < discovery->list.count; i++)
        if (now - discovery->polled[i].replied_at > reply_timeout)
            discovery->list.rows[i].reply =
                discovery->polled[i].websocket ? REPLY_NOT_EXPECTED : REPLY_NONE;
}

static int run(void *context)
{
    Discovery *discovery = context;
    while (!discovery->stopping) {
        SDL_LockMutex(discovery->lock);
        step(discovery, clock_now());
        SDL_UnlockMutex(discovery->lock);
        SDL_Delay(POLL_MS);
    }
    return 0;
}

static void add_recent(Discovery *discovery, const char *address)
{
    PolledServer *polled = &discovery->polled[discovery->list.count];
    ServerRow *row = &discovery->list.rows[discovery->list.count++];
    text_copy(row->address, sizeof row->address, address);
    row->recent = true;
    polled->replied_at = clock_now();
    Endpoint endpoint;
    Problem problem;
    if (!endpoint_parse_server(address, DEFAULT_PORT, &endpoint, &problem))
        return;
    polled->websocket = endpoint.scheme == SCHEME_WEBSOCKET;
    /* A ws:// server is asked at the UDP port of the same number, which is its own by default. A
     * path means a proxy, and whatever answered there would be another server. */
    if (!endpoint.path[0])
        polled->resolver = resolver_create(&endpoint, polled->replied_at);
}

Discovery *discovery_start(Platform *platform, const Preferences *preferences)
{
    Discovery *discovery = allocate(1, sizeof *discovery);
    discovery->lan = platform->lan;
    discovery->list.searches_lan = platform->lan.port != 0;
    for (size_t i = 0; i < RECENT_COUNT && preferences->recent[i][0]; i++)
        add_recent(discovery, preferences->recent[i]);
    /* Most look-ups are over by then, so a recent server nearby is not listed as a new one too. */
    discovery->next_query = clock_now() + 100 * MILLISECOND;
    /* Without a thread no query is sent, and the recent servers can still be chosen. */
    discovery->lock = SDL_CreateMutex();
    if (discovery->lock)
        discovery->thread = SDL_CreateThread(run, "discovery", discovery);
    return discovery;
}

void discovery_stop(Discovery *discovery)
{
    if (!discovery)
        return;
    discovery->stopping = true;
    SDL_WaitThread(discovery->thread, NULL);
    SDL_DestroyMutex(discovery->lock);
    for (size_t i = 0; i < RECENT_COUNT; i++)
        resolver_destroy(discovery->polled[i].resolver);
    for (QueryScope scope = 0; scope < SCOPE_COUNT; scope++)
        a2s_client_destroy(discovery->a2s_clients[scope]);
    free(discovery);
}

void discovery_read(Discovery *discovery, ServerList *list)
{
    SDL_LockMutex(discovery->lock);
    *list = discovery->list;
    SDL_UnlockMutex(discovery->lock);
}
