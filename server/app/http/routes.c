#include "server/app/http/routes.h"

#include "common/base/clock.h"
#include "common/base/log.h"
#include "common/base/text.h"
#include "common/rules/preset.h"
#include "server/app/host/places.h"
#include "server/app/host/process.h"
#include "server/app/http/admin_routes.h"
#include "server/app/http/metrics.h"
#include "server/app/http/moderation_routes.h"
#include "server/app/http/record_routes.h"

#include <string.h>

#define TOKEN_GUESS_RATE ((Rate){SECOND, 20})
#define ADMIN_PREFIX "/admin/"

enum { STATUS_VERSION = 1 };

static HttpReply reply_plainly(const char *text)
{
    return (HttpReply){STATUS_OK, "text/plain; charset=utf-8", .text = strdup(text)};
}

static HttpReply get_index(const RouteCall *call)
{
    (void)call;
    return reply_plainly("Arcfire " ARCFIRE_VERSION
                         ". Players connect to the game's port, not here.\n"
                         "/status\n/metrics\n/healthz\n/readyz\n");
}

static HttpReply get_health(const RouteCall *call)
{
    const RouteContext *routes = call->routes;
    StatusSnapshot snapshot;
    return status_snapshot_take(routes->main_thread, &snapshot) && snapshot.ticking
               ? reply_plainly("ok\n")
               : reply_no_answer();
}

/* A full server is still ready: Kubernetes cuts the UDP flows of one that is not. */
static HttpReply get_readiness(const RouteCall *call)
{
    const RouteContext *routes = call->routes;
    StatusSnapshot snapshot;
    if (!status_snapshot_take(routes->main_thread, &snapshot) || !snapshot.ticking)
        return reply_no_answer();
    return snapshot.closing ? http_reply_error(STATUS_UNAVAILABLE, "the server is draining")
                            : reply_plainly("ok\n");
}

static HttpReply get_metrics(const RouteCall *call)
{
    const RouteContext *routes = call->routes;
    StatusSnapshot snapshot;
    if (!status_snapshot_take(routes->main_thread, &snapshot))
        return reply_no_answer();
    return (HttpReply){STATUS_OK, METRICS_TYPE,
                       .text = metrics_text(&snapshot, routes->boards->recorder, routes->replays)};
}

static const char *state_of(const StatusSnapshot *snapshot)
{
    if (snapshot->closing)
        return "draining";
    return snapshot->overload.level > OVERLOAD_NONE ? "overloaded" : "serving";
}

static HttpReply get_status(const RouteCall *call)
{
    const RouteContext *routes = call->routes;
    StatusSnapshot snapshot;
    if (!status_snapshot_take(routes->main_thread, &snapshot))
        return reply_no_answer();
    const ServerConfig *server = &routes->config->server;
    const Usage *usage = &snapshot.usage;
    ProcessUse use = process_use();
    char key[KEY_TEXT_SIZE];
    key_to_text(server->identity.public_key, key);
    /* clang-format off */
    return http_reply_json(STATUS_OK, json_pack(
        "{si ss ss si ss ss sb ss sf  si si si si si sI  sf sI s{sf sf} sI sI sI s{sI sI}}",
        "version", STATUS_VERSION,
        "name", server->name,
        "release", ARCFIRE_VERSION,
        "protocol", PROTOCOL_NEWEST,
        "preset", preset_names[routes->config->preset],
        "public_key", key,
        "has_password", server->password[0],
        "state", state_of(&snapshot),
        "uptime_seconds", (double)snapshot.uptime / SECOND,

        "players", usage->players,
        "spectators", usage->spectators,
        "away", usage->away,
        "max_players", server->max_players,
        "free_places", MAX(server->max_players - (int32_t)places_taken(usage), 0),
        "rooms", (json_int_t)usage->pools[POOL_OF_rooms].live,

        "cpu_seconds", use.cpu_seconds,
        "resident_bytes", (json_int_t)use.resident_bytes,
        "tick_ms", "mean", (double)snapshot.recent.mean / MILLISECOND,
                   "max", (double)snapshot.recent.max / MILLISECOND,
        "late_ticks", (json_int_t)snapshot.stats.late_ticks,
        "skipped_ticks", (json_int_t)snapshot.stats.skipped_ticks,
        "kernel_receive_drops", (json_int_t)snapshot.udp.kernel_drops,
        "shots", "fired", (json_int_t)usage->shots_fired,
                 "hit", (json_int_t)usage->shots_hit));
    /* clang-format on */
}

static const struct HttpRoute {
    HttpMethod method;
    const char *path;
    RouteHandler *handle;
    AccessKind list;
    bool reads_disk; /* so it is slow, and needs a data folder */
} table[] = {
    {HTTP_GET, "/", .handle = get_index},
    {HTTP_GET, "/healthz", .handle = get_health},
    {HTTP_GET, "/readyz", .handle = get_readiness},
    {HTTP_GET, "/metrics", .handle = get_metrics},
    {HTTP_GET, "/status", .handle = get_status},
    {HTTP_GET, ADMIN_PREFIX "players", .handle = route_players},
    {HTTP_GET, ADMIN_PREFIX "rooms", .handle = route_rooms},
    {HTTP_POST, ADMIN_PREFIX "say", .handle = route_say},
    {HTTP_POST, ADMIN_PREFIX "drain", .handle = route_drain},
    {HTTP_POST, ADMIN_PREFIX "reload", .handle = route_reload},
    {HTTP_POST, ADMIN_PREFIX "kick", .handle = route_kick},
    {HTTP_GET, ADMIN_PREFIX "bans", .handle = route_list, .list = ACCESS_BANS},
    {HTTP_POST, ADMIN_PREFIX "ban", .handle = route_add, .list = ACCESS_BANS},
    {HTTP_POST, ADMIN_PREFIX "unban", .handle = route_remove, .list = ACCESS_BANS},
    {HTTP_GET, ADMIN_PREFIX "mutes", .handle = route_list, .list = ACCESS_MUTES},
    {HTTP_POST, ADMIN_PREFIX "mute", .handle = route_add, .list = ACCESS_MUTES},
    {HTTP_POST, ADMIN_PREFIX "unmute", .handle = route_remove, .list = ACCESS_MUTES},
    {HTTP_GET, ADMIN_PREFIX "allowed", .handle = route_list, .list = ACCESS_ALLOWED},
    {HTTP_POST, ADMIN_PREFIX "allow", .handle = route_add, .list = ACCESS_ALLOWED},
    {HTTP_POST, ADMIN_PREFIX "disallow", .handle = route_remove, .list = ACCESS_ALLOWED},
    {HTTP_GET, ADMIN_PREFIX "moderators", .handle = route_list, .list = ACCESS_MODERATORS},
    {HTTP_POST, ADMIN_PREFIX "promote", .handle = route_add, .list = ACCESS_MODERATORS},
    {HTTP_POST, ADMIN_PREFIX "demote", .handle = route_remove, .list = ACCESS_MODERATORS},
    {HTTP_GET, ADMIN_PREFIX "audit", .handle = route_audit, .reads_disk = true},
    {HTTP_GET, ADMIN_PREFIX "rounds", .handle = route_rounds, .reads_disk = true},
    {HTTP_GET, ADMIN_PREFIX "top", .handle = route_top, .reads_disk = true},
    {HTTP_POST, ADMIN_PREFIX "erase", .handle = route_erase, .reads_disk = true},
    {HTTP_POST, ADMIN_PREFIX "backup", .handle = route_backup, .reads_disk = true},
    {HTTP_POST, ADMIN_PREFIX "restore", .handle = route_restore, .reads_disk = true},
};

/* At full length, so that the time taken says nothing about the real one. */
static bool is_token(const char *given, const char *real)
{
    char padded[2][PASSWORD_SIZE + 1] = {0};
    text_copy(padded[0], sizeof padded[0], given);
    text_copy(padded[1], sizeof padded[1], real);
    return secure_equal(padded[0], padded[1], sizeof padded[0]) && strlen(given) == strlen(real);
}

static bool let_in(RouteContext *routes, const HttpRequest *request, HttpReply *refusal)
{
    TokenBucket *guesses = address_bucket(&routes->guesses, request->ip);
    Micros now = clock_now();
    /* The local token is beyond guessing, so nobody can lock the host out of it. */
    bool may_guess = bucket_has(guesses, TOKEN_GUESS_RATE, now);
    bool is_local = request->token && is_token(request->token, routes->local_token);
    if (is_local && strcmp(request->path, ADMIN_PREFIX "reload") == 0)
        return true;
    if (!routes->config->admin_token[0]) {
        *refusal = http_reply_error(STATUS_FORBIDDEN, "the admin API is off: start the server "
                                                      "with ARCFIRE_ADMIN_TOKEN set");
    } else if (!request->token) {
        *refusal = http_reply_error(STATUS_UNAUTHORISED, "the admin token is missing");
    } else if (is_local || (may_guess && is_token(request->token, routes->config->admin_token))) {
        return true;
    } else if (!may_guess) {
        *refusal = http_reply_error(STATUS_TOO_MANY, "too many wrong tokens: wait a moment");
    } else {
        char address[ADDRESS_TEXT_SIZE];
        ip_format(request->ip, address);
        log_write(LOG_WARNING, "refused a wrong admin token from %s", address);
        bucket_take(guesses, TOKEN_GUESS_RATE, now);
        *refusal = http_reply_error(STATUS_UNAUTHORISED, "the admin token is wrong");
    }
    return false;
}

static const struct HttpRoute *find_route(const char *path)
{
    for (const struct HttpRoute *route = table; route < table + COUNT_OF(table); route++)
        if (strcmp(route->path, path) == 0)
            return route;
    return NULL;
}

static HttpReply run_route(void *routes, const HttpRequest *request)
{
    const struct HttpRoute *route = find_route(request->path);
    return route->handle(&(RouteCall){routes, request->body, {.ip = request->ip}, route->list});
}

HttpReply routes_handle(void *context, const HttpRequest *request)
{
    RouteContext *routes = context;
    HttpReply refusal;
    if (strncmp(request->path, ADMIN_PREFIX, strlen(ADMIN_PREFIX)) == 0 &&
        !let_in(routes, request, &refusal))
        return refusal;
    const struct HttpRoute *route = find_route(request->path);
    if (!route)
        return http_reply_error(STATUS_NOT_FOUND, "there is no such route: GET / lists them");
    if (route->method != request->method)
        return http_reply_error(STATUS_WRONG_METHOD, "%s takes %s", route->path,
                                route->method == HTTP_GET ? "GET" : "POST");
    /* Only the routes that read the disk look at a query. */
    if (!request->body && (route->method != HTTP_GET || route->reads_disk))
        return http_reply_error(STATUS_BAD_REQUEST, route->method == HTTP_GET
                                                        ? "the query cannot be read"
                                                        : "the body is not a JSON object");
    if (!route->reads_disk)
        return run_route(routes, request);
    if (!routes->folder->path[0])
        return http_reply_error(
            STATUS_NOT_FOUND,
            "the server keeps nothing, since it has no data folder: start it with --data-dir");
    return (HttpReply){.slowly = run_route};
}
