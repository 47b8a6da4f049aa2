#include "server/app/http/admin_routes.h"

#include "common/base/log.h"
#include "common/base/text.h"
#include "server/app/config/config_change.h"
#include "server/app/http/fields.h"

#include <stdlib.h>
#include <string.h>

typedef struct RoomCensus {
    RoomInfo *rooms;
    size_t count;
} RoomCensus;

static void copy_rooms(ServerHost *host, void *context)
{
    RoomCensus *census = context;
    census->count = admin_list_rooms(host->server, census->rooms, census->count);
}

/* The caller frees its rooms, which are NULL if the loop does not answer. */
static RoomCensus take_census(const RouteContext *routes)
{
    RoomCensus census = {.count = (size_t)routes->config->server.max_rooms + ROOM_TYPES_MAX};
    census.rooms = reallocate(NULL, census.count, sizeof *census.rooms);
    if (main_thread_call(routes->main_thread, copy_rooms, &census))
        return census;
    free(census.rooms);
    return (RoomCensus){0};
}

/* A room that was there before its name became an always-open type's keeps that name. */
static bool is_name_taken(const RoomCensus *census, const RoomConfig *type)
{
    for (size_t i = 0; type->always_open && i < census->count; i++)
        if (!census->rooms[i].is_always_open &&
            text_names_match(census->rooms[i].row.name, type->name))
            return true;
    return false;
}

static json_t *room_json(const RoomInfo *room)
{
    const RoomRow *row = &room->row;
    /* clang-format off */
    return json_pack("{ss ss ss ss? ss ss si si si si si si sb sb sb sb}",
        "name", row->name,
        "room_type", room->type,
        "title", row->mode,
        "map", room->map[0] ? room->map : NULL,
        "difficulty", board_difficulty_names[room->difficulty],
        "state", room->state,
        "round", room->round,
        "wave", row->wave,
        "players", row->players,
        "max_players", row->max_players,
        "spectators", room->spectators,
        "bots", room->bots,
        "public", room->is_public,
        "has_password", row->flags & ROOM_HAS_PASSWORD,
        "locked", row->flags & ROOM_LOCKED,
        "always_open", room->is_always_open);
    /* clang-format on */
}

static json_t *type_json(const RoomCensus *census, const RoomConfig *type)
{
    json_t *maps = json_array();
    for (uint32_t i = 0; i < type->rotation.count; i++)
        json_array_append_new(maps, json_string(type->rotation.names[i]));
    return json_pack("{ss ss ss si sb sb so so*}", "name", type->name, "title", type->title,
                     "preset", type->key.preset, "size", type->size, "has_password",
                     type->password[0], "always_open", type->always_open, "maps", maps,
                     "name_taken", is_name_taken(census, type) ? json_true() : NULL);
}

static json_t *maps_json(const MapLibrary *library)
{
    json_t *maps = json_array();
    for (uint32_t i = 0; i < library->count; i++) {
        const DrawnMap *map = library->maps[i];
        json_array_append_new(maps, json_pack("{ss ss ss si si}", "name", map->name, "title",
                                              map->caption.title, "author", map->caption.author,
                                              "width", map->map.width, "height", map->map.height));
    }
    return maps;
}

HttpReply route_rooms(const RouteCall *call)
{
    const ServerConfig *server = &call->routes->config->server;
    RoomCensus census = take_census(call->routes);
    if (!census.rooms)
        return reply_no_answer();
    json_t *rooms = json_array(), *types = json_pack("[o]", type_json(&census, &server->room));
    for (size_t i = 0; i < census.count; i++)
        json_array_append_new(rooms, room_json(&census.rooms[i]));
    for (size_t i = 0; i < server->other_type_count; i++)
        json_array_append_new(types, type_json(&census, &server->other_types[i]));
    free(census.rooms);
    return http_reply_json(STATUS_OK, json_pack("{so so so}", "rooms", rooms, "room_types", types,
                                                "maps", maps_json(&server->maps)));
}

typedef struct HostNotice {
    const char *room, *text;
    uint32_t rooms; /* that heard it */
} HostNotice;

static void do_say(ServerHost *host, void *context)
{
    HostNotice *notice = context;
    notice->rooms = admin_say(host->server, notice->room, notice->text);
}

HttpReply route_say(const RouteCall *call)
{
    HttpReply refusal;
    HostNotice notice = {0};
    if (!fields_read(call->fields, &refusal, "{ss s?s}", "text", &notice.text, "room",
                     &notice.room) ||
        !fields_check_text("text", notice.text, CHAT_SIZE, &refusal) ||
        !fields_check_text("room", notice.room, NAME_SIZE, &refusal))
        return refusal;
    if (!notice.text[0])
        return http_reply_error(STATUS_BAD_REQUEST, "the text is empty");
    if (!main_thread_call(call->routes->main_thread, do_say, &notice))
        return reply_no_answer();
    if (notice.room && notice.rooms == 0)
        return http_reply_error(STATUS_NOT_FOUND, "no room has that name: list the players");
    audit_note(call->routes->folder, &(AuditEvent){"say", "said", call->giver, .room = notice.room,
                                                   .detail = notice.text});
    return http_reply_json(STATUS_OK, json_pack("{si}", "rooms", notice.rooms));
}

static void do_drain(ServerHost *host, void *seconds)
{
    *(int32_t *)seconds = server_host_drain(host, *(int32_t *)seconds);
}

static void do_cancel_drain(ServerHost *host, void *cancelled)
{
    *(bool *)cancelled = server_host_cancel_drain(host);
}

static HttpReply cancel_drain(const RouteCall *call)
{
    bool cancelled;
    if (!main_thread_call(call->routes->main_thread, do_cancel_drain, &cancelled))
        return reply_no_answer();
    if (!cancelled)
        return http_reply_error(STATUS_CONFLICT,
                                "the server is not draining, or its drain is over");
    audit_note(call->routes->folder,
               &(AuditEvent){"cancel_drain", "cancelled the drain", .giver = call->giver});
    return http_reply_json(STATUS_OK, json_pack("{sb}", "cancelled", true));
}

HttpReply route_drain(const RouteCall *call)
{
    HttpReply refusal;
    json_int_t asked = call->routes->config->drain_seconds;
    int cancel = false;
    if (!fields_read(call->fields, &refusal, "{s?I s?b}", "seconds", &asked, "cancel", &cancel))
        return refusal;
    if (cancel && json_object_get(call->fields, "seconds"))
        return http_reply_error(STATUS_BAD_REQUEST, "give either seconds or cancel");
    if (cancel)
        return cancel_drain(call);
    if (asked < 0 || asked > CONFIG_MAX_DRAIN_SECONDS)
        return http_reply_error(STATUS_BAD_REQUEST, "seconds must be from 0 to %d",
                                CONFIG_MAX_DRAIN_SECONDS);
    int32_t seconds = (int32_t)asked;
    audit_note(call->routes->folder,
               &(AuditEvent){"drain", "asked for a drain", .giver = call->giver});
    if (!main_thread_call(call->routes->main_thread, do_drain, &seconds))
        return reply_no_answer();
    return http_reply_json(STATUS_OK, json_pack("{si}", "seconds", seconds));
}

typedef struct ConfigSwap {
    Config *running;
    const Config *fresh;
} ConfigSwap;

static void adopt(ServerHost *host, void *context)
{
    const ConfigSwap *swap = context;
    config_adopt(swap->running, swap->fresh);
    server_configure(host->server, &swap->running->server);
}

static void collect_warning(void *warnings, const char *message)
{
    json_array_append_new(warnings, json_string(message));
}

static void warn_of_taken_names(const RouteContext *routes, json_t *warnings)
{
    const ServerConfig *server = &routes->config->server;
    RoomCensus census = take_census(routes);
    log_listen_for_warnings(collect_warning, warnings);
    for (size_t i = 0; i < server->other_type_count; i++)
        if (is_name_taken(&census, &server->other_types[i]))
            log_write(LOG_WARNING,
                      "players already have a room called %s, and whoever names it goes there, "
                      "without the type's rules or password, until it closes: rename the type, or "
                      "have them leave",
                      text_quote(server->other_types[i].name).text);
    log_listen_for_warnings(NULL, NULL);
    free(census.rooms);
}

/* Names the settings, and not their values. */
static Problem summarise(json_t *changes)
{
    Problem summary = {""};
    const char *key;
    json_t *list;
    json_object_foreach (changes, key, list) {
        for (size_t i = 0; i < json_array_size(list); i++) {
            const json_t *change = json_array_get(list, i);
            const char *type = json_string_value(json_object_get(change, "room_type"));
            Problem before = summary;
            problem_set(&summary, "%s%s%s%s%s%s", before.text, before.text[0] ? ", " : "",
                        type ? type : "", type ? "." : "",
                        json_string_value(json_object_get(change, "setting")),
                        strcmp(key, "needs_restart") == 0 ? " (after a restart)" : "");
        }
    }
    Problem clean;
    text_copy_clean(clean.text, sizeof clean.text,
                    summary.text[0] ? summary.text : "nothing changed");
    return clean;
}

HttpReply route_reload(const RouteCall *call)
{
    RouteContext *routes = call->routes;
    Config *running = routes->config;
    HttpReply reply;
    if (!fields_read(call->fields, &reply, "{}"))
        return reply;
    Config *fresh = allocate(1, sizeof *fresh);
    json_t *warnings = json_array(), *changes = NULL;
    Problem problem;
    log_listen_for_warnings(collect_warning, warnings);
    if (config_read(fresh, running->argc, running->argv, running->options.desc.environment,
                    &problem))
        changes = config_compare(running, fresh);
    log_listen_for_warnings(NULL, NULL);

    if (!changes) {
        log_event(LOG_WARNING, &(LogFields){.event = "reload"}, "the reload changed nothing: %s",
                  problem.text);
        reply = http_reply_error(STATUS_BAD_REQUEST, "nothing has changed: %s", problem.text);
    } else if (!main_thread_call(routes->main_thread, adopt, &(ConfigSwap){running, fresh})) {
        reply = reply_no_answer();
    } else {
        log_set_level((LogLevel)running->log_level);
        boards_configure(routes->boards, running);
        recorder_set_keep_days(routes->boards->recorder, running->keep_rounds_days);
        warn_of_taken_names(routes, warnings);
        replay_store_set_limit(routes->replays, running->keep_replays_mb);
        Problem summary = summarise(changes);
        audit_note(routes->folder, &(AuditEvent){"reload", "reloaded the settings", call->giver,
                                                 .detail = summary.text});
        json_object_set(changes, "warnings", warnings);
        reply = http_reply_json(STATUS_OK, json_incref(changes));
    }
    json_decref(changes);
    json_decref(warnings);
    config_destroy(fresh);
    free(fresh);
    return reply;
}
