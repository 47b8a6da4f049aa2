#include "server/app/http/admin_routes.h"

#include "common/base/clock.h"
#include "common/base/log.h"
#include "common/base/text.h"
#include "server/app/http/roster.h"

#include <string.h>

enum { REASON_SIZE = 160 + 1 };

/* What a call to the main thread is to do, and how many it did it to. */
typedef struct Order {
    uint32_t id, count;
    IpAddress ip;
    int32_t seconds;
    const char *room, *text;
} Order;

static void do_kick(ServerHost *host, void *context)
{
    Order *order = context;
    order->count = admin_kick(host->server, order->id, order->text, clock_now());
}

static void do_ban(ServerHost *host, void *context)
{
    Order *order = context;
    order->count = admin_ban(host->server, order->ip, order->text, clock_now());
}

static void do_unban(ServerHost *host, void *context)
{
    admin_unban(host->server, ((const Order *)context)->ip);
}

static void do_say(ServerHost *host, void *context)
{
    Order *order = context;
    order->count = admin_say(host->server, order->room, order->text);
}

static void do_drain(ServerHost *host, void *context)
{
    Order *order = context;
    order->seconds = server_host_drain(host, order->seconds);
}

/* As json_unpack, which also refuses unknown fields here. */
static bool read_fields(const json_t *body, HttpReply *refusal, const char *format, ...)
{
    json_error_t error;
    va_list arguments;
    va_start(arguments, format);
    bool read = json_vunpack_ex((json_t *)body, &error, JSON_STRICT, format, arguments) == 0;
    va_end(arguments);
    if (!read)
        *refusal =
            http_reply_error(STATUS_BAD_REQUEST, "the body's fields are wrong: %s", error.text);
    return read;
}

static bool check_text(const char *what, const char *text, size_t size, HttpReply *refusal)
{
    const char *fault = text_fault(text);
    if (fault)
        *refusal = http_reply_error(STATUS_BAD_REQUEST, "the %s %s", what, fault);
    else if (strlen(text) >= size)
        *refusal = http_reply_error(STATUS_BAD_REQUEST, "the %s is over %zu bytes", what, size - 1);
    return !fault && strlen(text) < size;
}

static bool read_ip(const char *text, IpAddress *ip, HttpReply *refusal)
{
    if (ip_parse(text, ip))
        return true;
    *refusal = http_reply_error(STATUS_BAD_REQUEST, "the address is not one like 203.0.113.9");
    return false;
}

static Problem words_for(Reason reason, const char *why)
{
    Problem words;
    problem_set(&words, "%s%s%s", reason_text(reason), why[0] ? " Reason: " : "", why);
    return words;
}

/* Runs a route that needs the members. */
static HttpReply with_roster(RouteContext *routes, const json_t *body,
                             HttpReply (*route)(RouteContext *, const json_t *, const Roster *))
{
    Roster roster;
    HttpReply reply =
        roster_take(&roster, routes) ? route(routes, body, &roster) : reply_no_answer();
    roster_destroy(&roster);
    return reply;
}

static HttpReply list_players(RouteContext *routes, const json_t *body, const Roster *roster)
{
    (void)routes;
    (void)body;
    json_t *players = json_array();
    for (size_t i = 0; i < roster->count; i++)
        json_array_append_new(players, roster_member_json(roster, &roster->members[i]));
    return http_reply_json(STATUS_OK, json_pack("{so}", "players", players));
}

HttpReply route_players(RouteContext *routes, const json_t *body)
{
    return with_roster(routes, body, list_players);
}

HttpReply route_bans(RouteContext *routes, const json_t *body)
{
    (void)body;
    return http_reply_json(STATUS_OK, json_pack("{sO}", "bans", ban_list_entries(routes->bans)));
}

static HttpReply kick(RouteContext *routes, const json_t *body, const Roster *roster)
{
    HttpReply refusal;
    json_t *player;
    const char *why = "";
    if (!read_fields(body, &refusal, "{so s?s}", "player", &player, "reason", &why) ||
        !check_text("reason", why, REASON_SIZE, &refusal))
        return refusal;
    const MemberInfo *member = roster_find(roster, player, &refusal);
    if (!member)
        return refusal;
    Problem words = words_for(REASON_KICKED, why);
    if (!main_thread_call(routes->main_thread, do_kick,
                          &(Order){.id = member->id, .text = words.text}))
        return reply_no_answer();
    log_write(LOG_INFO, "the host kicked %s", text_quote(member->name).text);
    return http_reply_json(STATUS_OK,
                           json_pack("{so}", "kicked", roster_member_json(roster, member)));
}

HttpReply route_kick(RouteContext *routes, const json_t *body)
{
    return with_roster(routes, body, kick);
}

static json_t *members_at(const Roster *roster, IpAddress ip)
{
    json_t *members = json_array();
    for (size_t i = 0; i < roster->count; i++)
        if (ip_same_subscriber(roster->members[i].address.ip, ip))
            json_array_append_new(members, roster_member_json(roster, &roster->members[i]));
    return members;
}

static HttpReply ban_address(RouteContext *routes, IpAddress ip, json_t *members, const char *why,
                             bool force)
{
    char address[ADDRESS_TEXT_SIZE];
    ip_format(ip, address);
    Problem problem;
    if (json_array_size(members) > 1 && !force) {
        problem_set(&problem,
                    "%zu players share %s, which may be a router or Docker's proxy, and all would "
                    "be banned: kick the one, or force the ban",
                    json_array_size(members), address);
        return http_reply_json(STATUS_CONFLICT,
                               json_pack("{ss sO}", "error", problem.text, "players", members));
    }
    const char *name = json_string_value(json_object_get(json_array_get(members, 0), "name"));
    if (!ban_list_add(routes->bans, ip, json_array_size(members) == 1 ? name : "", why, &problem))
        return http_reply_error(STATUS_FAILED, "%s", problem.text);
    Problem words = words_for(REASON_BANNED, why);
    if (!main_thread_call(routes->main_thread, do_ban, &(Order){.ip = ip, .text = words.text}))
        return reply_no_answer();
    log_write(LOG_INFO, "the host banned %s", address);
    return http_reply_json(STATUS_OK, json_pack("{ss sO sb}", "banned", address, "players", members,
                                                "saved", routes->config->data_dir[0]));
}

static HttpReply ban(RouteContext *routes, const json_t *body, const Roster *roster)
{
    HttpReply reply;
    json_t *player = NULL;
    const char *address = NULL, *why = "";
    int force = false;
    if (!read_fields(body, &reply, "{s?o s?s s?s s?b}", "player", &player, "address", &address,
                     "reason", &why, "force", &force) ||
        !check_text("reason", why, REASON_SIZE, &reply))
        return reply;
    if (!player == !address)
        return http_reply_error(STATUS_BAD_REQUEST, "give either a player or an address");
    const MemberInfo *member = player ? roster_find(roster, player, &reply) : NULL;
    IpAddress ip = member ? member->address.ip : (IpAddress){0};
    if (player ? !member : !read_ip(address, &ip, &reply))
        return reply;
    json_t *members = members_at(roster, ip);
    reply = ban_address(routes, ip, members, why, force);
    json_decref(members);
    return reply;
}

HttpReply route_ban(RouteContext *routes, const json_t *body)
{
    return with_roster(routes, body, ban);
}

HttpReply route_unban(RouteContext *routes, const json_t *body)
{
    HttpReply refusal;
    const char *address;
    Order order;
    Problem problem;
    if (!read_fields(body, &refusal, "{ss}", "address", &address) ||
        !read_ip(address, &order.ip, &refusal))
        return refusal;
    if (!ban_list_contains(routes->bans, order.ip))
        return http_reply_error(STATUS_NOT_FOUND, "%s is not banned: list the bans", address);
    /* In this order a second try is possible after either step has failed. */
    if (!main_thread_call(routes->main_thread, do_unban, &order))
        return reply_no_answer();
    if (!ban_list_remove(routes->bans, order.ip, &problem))
        return http_reply_error(STATUS_FAILED, "lifted only until a restart: %s", problem.text);
    log_write(LOG_INFO, "the host lifted the ban on %s", address);
    return http_reply_json(STATUS_OK, json_pack("{ss}", "unbanned", address));
}

HttpReply route_say(RouteContext *routes, const json_t *body)
{
    HttpReply refusal;
    Order order = {0};
    if (!read_fields(body, &refusal, "{ss s?s}", "text", &order.text, "room", &order.room) ||
        !check_text("text", order.text, CHAT_SIZE, &refusal) ||
        (order.room && !check_text("room", order.room, NAME_SIZE, &refusal)))
        return refusal;
    if (!order.text[0])
        return http_reply_error(STATUS_BAD_REQUEST, "the text is empty");
    if (!main_thread_call(routes->main_thread, do_say, &order))
        return reply_no_answer();
    if (order.room && order.count == 0)
        return http_reply_error(STATUS_NOT_FOUND, "no room has that name: list the players");
    log_write(LOG_INFO, "the host said: %s", order.text);
    return http_reply_json(STATUS_OK, json_pack("{si}", "rooms", order.count));
}

HttpReply route_drain(RouteContext *routes, const json_t *body)
{
    HttpReply refusal;
    json_int_t seconds = routes->config->drain_seconds;
    if (!read_fields(body, &refusal, "{s?I}", "seconds", &seconds))
        return refusal;
    if (seconds < 0 || seconds > CONFIG_MAX_DRAIN_SECONDS)
        return http_reply_error(STATUS_BAD_REQUEST, "seconds must be from 0 to %d",
                                CONFIG_MAX_DRAIN_SECONDS);
    Order order = {.seconds = (int32_t)seconds};
    if (!main_thread_call(routes->main_thread, do_drain, &order))
        return reply_no_answer();
    return http_reply_json(STATUS_OK, json_pack("{si}", "seconds", order.seconds));
}
