#include "server/app/web/web_port.h"

#include "common/base/log.h"
#include "server/app/host/listen_error.h"
#include "server/app/web/page.h"

#include <errno.h>
#include <sys/resource.h>

enum { OTHER_FILES = 320 };

/* Each connection is a file, and the usual soft limit is only 1,024. */
static void raise_file_limit(const Config *config)
{
    rlim_t wanted = (rlim_t)config->server.max_players + WEBSOCKET_SPARE_PEERS +
                    SITE_MAX_CONNECTIONS + OTHER_FILES;
    struct rlimit limit;
    if (getrlimit(RLIMIT_NOFILE, &limit) != 0 || limit.rlim_cur >= wanted)
        return;
    limit.rlim_cur = MIN(wanted, limit.rlim_max);
    setrlimit(RLIMIT_NOFILE, &limit);
    if (limit.rlim_cur < wanted)
        log_write(LOG_WARNING,
                  "this process may open only %lu files, so WebSocket players may be turned away: "
                  "raise that to %lu with `ulimit -n`",
                  (unsigned long)limit.rlim_cur, (unsigned long)wanted);
}

static void on_upgraded(void *websocket, int socket, Address client)
{
    ws_server_adopt(websocket, socket, client);
}

static HttpReply make_page(void *context, const HttpRequest *request)
{
    WebPort *port = context;
    HttpReply reply = replay_site_handle(&port->replays, request);
    return reply.status ? reply : board_site_handle(&port->leaderboard, request);
}

static bool listen_on(WebPort *port, IpAddress ip, uint16_t number)
{
    Address *address = &port->addresses[port->address_count];
    *address = (Address){ip, number};
    if (!site_listen(port->site, address))
        return false;
    port->address_count++;
    return true;
}

/* Unless it has an address of its own, it follows the game's, in both versions of IP. A machine
 * with no IPv6 gets only IPv4. */
static bool listen_like(WebPort *port, const Config *config, uint16_t number)
{
    IpAddress game = config->address.ip, any = {0};
    if (config->web.bind[0])
        return listen_on(port, config->web.ip, number);
    if (ip_is_any(game))
        return listen_on(port, any, number) || listen_on(port, game, number);
    if (!listen_on(port, game, number))
        return false;
    if (ip_equal(game, IP_V4_LOOPBACK))
        listen_on(port, ip_reachable(any), port->addresses[0].port);
    return true;
}

ExitCode web_port_open(WebPort *port, ServerHost *host, Boards *boards, Problem *problem)
{
    const Config *config = host->config;
    *port = (WebPort){0};
    if (!config->web.enabled)
        return EXIT_OK;
    raise_file_limit(config);
    uint16_t number =
        config->web.has_port ? (uint16_t)config->web.port : udp_server_address(host->udp).port;
    /* A game port that the system picked is free on UDP, and need not be on TCP. */
    bool any_port_will_do = !config->web.has_port && config->port == 0;
    port->addresses[0] = (Address){config->address.ip, number};
    board_site_init(&port->leaderboard, boards);
    replay_site_init(&port->replays, boards->recorder->folder);
    port->site = site_create(&(SiteDesc){.files = page_files,
                                         .file_count = page_file_count,
                                         .prefix = config->web.prefix,
                                         .trusted_proxies = &config->web.proxies,
                                         .upgraded = on_upgraded,
                                         .context = host->websocket,
                                         .make_page = make_page,
                                         .page_context = port});
    if (port->site &&
        (listen_like(port, config, number) || (any_port_will_do && listen_like(port, config, 0))) &&
        site_start(port->site))
        return EXIT_OK;
    return listen_error_explain(PORT_WEB, port->addresses[0], errno, problem);
}

void web_port_close(WebPort *port)
{
    site_destroy(port->site);
}
