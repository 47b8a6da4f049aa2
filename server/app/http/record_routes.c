#include "server/app/http/record_routes.h"

#include "common/base/text.h"
#include "server/app/http/fields.h"

#include <stdio.h>
#include <string.h>

enum { USUAL_ROUNDS = 20, MOST_ROUNDS = 1000 };

static HttpReply reply_read(const char *key, json_t *found, const Problem *problem)
{
    return found ? http_reply_json(STATUS_OK, json_pack("{so}", key, found))
                 : http_reply_error(STATUS_UNAVAILABLE, "%s", problem->text);
}

static json_t *list_rounds(Sql *sql, const void *filter)
{
    return rounds_list(sql, filter);
}

HttpReply route_rounds(const RouteCall *call)
{
    HttpReply refusal;
    RoundFilter filter = {0};
    const char *limit_text = NULL, *before_text = NULL;
    int32_t limit = USUAL_ROUNDS, before = 0;
    if (!fields_read(call->fields, &refusal, "{s?s s?s s?s s?s}", "room_type", &filter.room_type,
                     "player", &filter.player, "limit", &limit_text, "before", &before_text) ||
        !fields_read_number("limit", limit_text, MOST_ROUNDS, &limit, &refusal) ||
        !fields_read_number("before", before_text, INT32_MAX, &before, &refusal))
        return refusal;
    filter.limit = (uint32_t)limit;
    filter.before = before;
    Problem problem;
    json_t *rounds = recorder_read(call->routes->boards->recorder, list_rounds, &filter, &problem);
    boards_hide_replays(call->routes->boards, rounds, true);
    return reply_read("rounds", rounds, &problem);
}

HttpReply route_top(const RouteCall *call)
{
    HttpReply reply;
    const char *limit_text = NULL, *other;
    int32_t limit = BOARD_ROWS;
    if (!fields_read(call->fields, &reply, "{s?s s?s s?s s?s s?s s?s}", "room_type", &other, "map",
                     &other, "difficulty", &other, "team_size", &other, "day", &other, "limit",
                     &limit_text) ||
        !fields_read_number("limit", limit_text, BOARD_LOWEST_RANK, &limit, &reply))
        return reply;
    BoardSettings settings = boards_settings(call->routes->boards);
    BoardSearch search = {&settings.catalog, .limit = (uint32_t)limit};
    Problem problem;
    if (!board_name_from_query(call->fields, &search.name, &problem))
        reply = http_reply_error(STATUS_BAD_REQUEST, "%s", problem.text);
    else if (!catalog_find(&settings.catalog, search.name.room_type))
        reply = http_reply_error(STATUS_NOT_FOUND, "no type of room has that name: list the rooms");
    else if (!boards_have_map(&settings.catalog, search.name.map))
        reply = http_reply_error(STATUS_NOT_FOUND, "no map has that name: list the rooms");
    else
        reply = reply_read("boards", boards_read_all(call->routes->boards, &search, &problem),
                           &problem);
    catalog_destroy(&settings.catalog);
    return reply;
}

static json_t *find_players(Sql *sql, const void *text)
{
    return rounds_find_players(sql, text);
}

/* The audit log names the player by their identity where they have one, and not by the name that
 * has just been erased. */
static HttpReply erase_one(const RouteCall *call, const json_t *player)
{
    Problem problem;
    if (!recorder_erase(call->routes->boards->recorder, player, &problem))
        return http_reply_error(STATUS_UNAVAILABLE, "%s", problem.text);
    const char *identity = json_string_value(json_object_get(player, "identity"));
    audit_note(call->routes->folder, &(AuditEvent){"erase", "erased a player's records",
                                                   call->giver, .identity = identity});
    return http_reply_json(STATUS_OK, json_pack("{so}", "erased", json_deep_copy(player)));
}

HttpReply route_erase(const RouteCall *call)
{
    HttpReply reply;
    const char *text;
    const char *as = NULL;
    if (!fields_read(call->fields, &reply, "{ss s?s}", "target", &text, "as", &as) ||
        !fields_check_text("target", text, NAME_SIZE, &reply))
        return reply;
    if (as && strcmp(as, "identity") != 0 && strcmp(as, "name") != 0)
        return http_reply_error(STATUS_BAD_REQUEST, "as must be identity or name");
    Problem problem;
    json_t *players = recorder_read(call->routes->boards->recorder, find_players, text, &problem);
    if (!players)
        return http_reply_error(STATUS_UNAVAILABLE, "%s", problem.text);
    char identity[FINGERPRINT_SIZE];
    bool is_identity = fingerprint_parse(text, identity);
    for (size_t i = json_array_size(players); as && i-- > 0;) {
        const char *own =
            json_string_value(json_object_get(json_array_get(players, i), "identity"));
        if (strcmp(as, "name") == 0 ? own != NULL
                                    : !own || !is_identity || strcmp(own, identity) != 0)
            json_array_remove(players, i);
    }
    if (json_array_size(players) == 0)
        reply = http_reply_error(STATUS_NOT_FOUND,
                                 "no recorded round has that name or identity: list the rounds");
    else if (json_array_size(players) == 1)
        reply = erase_one(call, json_array_get(players, 0));
    else
        reply = http_reply_json(STATUS_CONFLICT,
                                json_pack("{ss sO}", "error",
                                          "several players fit that: give an identity, or take it "
                                          "as the name of the one who had none",
                                          "recorded", players));
    json_decref(players);
    return reply;
}

HttpReply route_backup(const RouteCall *call)
{
    HttpReply refusal;
    if (!fields_read(call->fields, &refusal, "{}"))
        return refusal;
    const DataFolder *folder = call->routes->folder;
    FilePath path = backup_new_path(folder, "arcfire", BACKUP_SUFFIX);
    BackupSummary summary;
    Problem problem;
    if (!backup_write(folder, path.text, &summary, &problem))
        return http_reply_error(STATUS_FAILED, "%s", problem.text);
    audit_note(folder, &(AuditEvent){"backup", "made a backup", call->giver, .detail = path.text});
    return http_reply_json(STATUS_OK, backup_describe(&summary, path.text));
}

HttpReply route_restore(const RouteCall *call)
{
    RouteContext *routes = call->routes;
    HttpReply refusal;
    const char *name;
    char in_folder[sizeof BACKUP_FOLDER + BACKUP_NAME_SIZE];
    if (!fields_read(call->fields, &refusal, "{ss}", "file", &name) ||
        !fields_check_text("file", name, BACKUP_NAME_SIZE, &refusal))
        return refusal;
    if (strchr(name, '/') || name[0] == '.' || !name[0])
        return http_reply_error(
            STATUS_BAD_REQUEST,
            "the file must be the name of one in the data folder's " BACKUP_FOLDER "/");
    snprintf(in_folder, sizeof in_folder, BACKUP_FOLDER "/%s", name);
    FilePath path = data_folder_path_of(routes->folder, in_folder);
    BackupSummary summary;
    Problem problem;
    FilePath unpacked;
    if (!backup_unpack(routes->folder, path.text, &unpacked, &summary, &problem))
        return http_reply_error(STATUS_FAILED, "%s", problem.text);
    pthread_mutex_lock(&routes->moderation->lock);
    bool restored = recorder_restore(routes->boards->recorder, &unpacked, &summary, &problem) &&
                    moderation_reread(routes->moderation, &problem);
    pthread_mutex_unlock(&routes->moderation->lock);
    if (!restored)
        return http_reply_error(STATUS_FAILED, "%s", problem.text);
    audit_note(routes->folder,
               &(AuditEvent){"restore", "restored a backup", call->giver, .detail = name});
    return http_reply_json(STATUS_OK, backup_describe(&summary, path.text));
}
