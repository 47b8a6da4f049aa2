#include "server/app/http/moderation_routes.h"

#include "common/base/text.h"
#include "server/app/http/fields.h"
#include "server/data/audit_log.h"

#include <stdio.h>
#include <string.h>

enum { USUAL_AUDIT_ENTRIES = 50, MOST_AUDIT_ENTRIES = 10000 };

HttpReply route_players(const RouteCall *call)
{
    const Moderation *moderation = call->routes->moderation;
    Roster roster;
    if (!roster_take(&roster, moderation->main_thread, moderation->most_members)) {
        roster_destroy(&roster);
        return reply_no_answer();
    }
    json_t *players = json_array(), *left = json_array();
    ROSTER_EACH (member, &roster)
        json_array_append_new(member->presence == PRESENCE_GONE ? left : players,
                              roster_member_json(&roster, member));
    roster_destroy(&roster);
    return http_reply_json(STATUS_OK, json_pack("{so so}", "players", players, "left", left));
}

/* A program that was written for release 0.1.0 expects every one of `bans` to have an address. */
HttpReply route_list(const RouteCall *call)
{
    json_t *entries = moderation_list(call->routes->moderation, call->list);
    json_t *answer = json_pack("{so}", access_list_names[call->list], entries);
    if (call->list == ACCESS_ALLOWED)
        json_object_set_new(answer, "allow_list",
                            json_boolean(call->routes->config->server.allow_list));
    if (call->list == ACCESS_BANS) {
        json_t *by_identity = json_array();
        for (size_t i = json_array_size(entries); i-- > 0;) {
            if (!access_entry_from_json(json_array_get(entries, i)).subject.has_range) {
                json_array_insert(by_identity, 0, json_array_get(entries, i));
                json_array_remove(entries, i);
            }
        }
        json_object_set_new(answer, "identity_bans", by_identity);
    }
    return http_reply_json(STATUS_OK, answer);
}

static bool read_target(const json_t *fields, Target *target, HttpReply *refusal)
{
    static const struct {
        const char *key;
        unsigned readings;
    } keys[] = {{"player", TARGET_NAME},
                {"address", TARGET_ADDRESS},
                {"identity", TARGET_IDENTITY},
                {"target", TARGET_ANY}};
    const json_t *value = NULL;
    size_t given = 0;
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        if (json_object_get(fields, keys[i].key)) {
            value = json_object_get(fields, keys[i].key);
            target->readings = keys[i].readings;
            given++;
        }
    }
    const char *text = json_string_value(value);
    if (given != 1 || !(text || json_is_integer(value))) {
        *refusal = http_reply_error(STATUS_BAD_REQUEST,
                                    "give either a player, an address, an identity or a target");
        return false;
    }
    if (!text) {
        target->readings = TARGET_ID;
        snprintf(target->text, sizeof target->text, "%lld", json_integer_value(value));
        return true;
    }
    text_copy(target->text, sizeof target->text, text);
    return fields_check_text("target", text, sizeof target->text, refusal);
}

static bool read_order(const RouteCall *call, bool may_expire, ModerationOrder *order,
                       HttpReply *refusal)
{
    *order = (ModerationOrder){.giver = call->giver, .reason = ""};
    json_t *target;
    json_int_t seconds = 0;
    const char *scope = scope_names[SCOPE_AUTOMATIC];
    int force = false;
    if (!fields_read(call->fields, refusal, "{s?o s?s s?s s?o s?s s?I s?s s?b}", "player", &target,
                     "address", &(const char *){NULL}, "identity", &(const char *){NULL}, "target",
                     &target, "reason", &order->reason, "seconds", &seconds, "by", &scope, "force",
                     &force) ||
        !fields_check_text("reason", order->reason, REASON_SIZE, refusal) ||
        !read_target(call->fields, &order->target, refusal))
        return false;
    int32_t chosen;
    Problem why;
    bool has_seconds = json_object_get(call->fields, "seconds");
    if (has_seconds && !may_expire) {
        *refusal =
            http_reply_error(STATUS_BAD_REQUEST, "only a kick, a ban or a mute takes seconds");
    } else if (has_seconds && (seconds < 1 || seconds > SANCTION_MAX_SECONDS)) {
        *refusal = http_reply_error(STATUS_BAD_REQUEST, "seconds must be from 1 to %d",
                                    SANCTION_MAX_SECONDS);
    } else if (!option_parse(&(Option){.type = OPTION_CHOICE, .words = scope_names}, &chosen, scope,
                             &why)) {
        *refusal = http_reply_error(STATUS_BAD_REQUEST, "by %s", why.text);
    } else if (call->list == ACCESS_MODERATORS && chosen > SCOPE_IDENTITY) {
        *refusal = http_reply_error(STATUS_BAD_REQUEST, "a moderator is known only by identity");
    } else {
        order->scope = (Scope)chosen;
        order->seconds = seconds;
        order->force = force;
        return true;
    }
    return false;
}

static HttpReply reply_with(json_t *answer, const Denial *denial)
{
    if (answer)
        return http_reply_json(STATUS_OK, answer);
    Problem clean;
    text_copy_clean(clean.text, sizeof clean.text, denial->problem.text);
    json_t *refusal = json_pack("{ss}", "error", clean.text);
    json_object_update(refusal, denial->details);
    json_decref(denial->details);
    return http_reply_json(denial->status, refusal);
}

HttpReply route_kick(const RouteCall *call)
{
    ModerationOrder order;
    HttpReply refusal;
    Denial denial = {0};
    if (!read_order(call, true, &order, &refusal))
        return refusal;
    return reply_with(moderation_kick(call->routes->moderation, &order, &denial), &denial);
}

HttpReply route_add(const RouteCall *call)
{
    ModerationOrder order;
    HttpReply refusal;
    Denial denial = {0};
    if (!read_order(call, call->list == ACCESS_BANS || call->list == ACCESS_MUTES, &order,
                    &refusal))
        return refusal;
    json_t *answer = moderation_add(call->routes->moderation, call->list, &order, &denial);
    if (answer && call->list == ACCESS_ALLOWED)
        json_object_set_new(answer, "allow_list",
                            json_boolean(call->routes->config->server.allow_list));
    return reply_with(answer, &denial);
}

HttpReply route_remove(const RouteCall *call)
{
    ModerationOrder order;
    HttpReply refusal;
    Denial denial = {0};
    if (!read_order(call, false, &order, &refusal))
        return refusal;
    return reply_with(moderation_remove(call->routes->moderation, call->list, &order, &denial),
                      &denial);
}

HttpReply route_audit(const RouteCall *call)
{
    HttpReply refusal;
    const char *limit_text = NULL;
    int32_t limit = USUAL_AUDIT_ENTRIES;
    if (!fields_read(call->fields, &refusal, "{s?s}", "limit", &limit_text) ||
        !fields_read_number("limit", limit_text, MOST_AUDIT_ENTRIES, &limit, &refusal))
        return refusal;
    return http_reply_json(
        STATUS_OK, json_pack("{so}", "audit", audit_log_read(call->routes->folder, (size_t)limit)));
}
