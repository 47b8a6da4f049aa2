#include "server/ctl/commands.h"

#include "common/base/calendar.h"
#include "protocol/community_messages.h"
#include "server/ctl/show_moderation.h"
#include "server/ctl/show_records.h"
#include "server/ctl/show_server.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define PLAYER "a player's id, name or identity"
#define ANYONE PLAYER ", or an address"
#define SANCTION_FLAGS " as by for seconds reason force "

/* clang-format off */
#define GET(command, route) .name = (command), .method = HTTP_GET, .path = (route)
#define POST(command) .name = (command), .method = HTTP_POST, .path = "/admin/" command
#define ABOUT(whom, own_flags) .argument = (whom), .field = "target", .flags = (own_flags)

static const CtlCommand commands[] = {
    {GET("status", "/status"), show_status},
    {GET("health", "/healthz"), show_health},
    {GET("players", "/admin/players"), show_players, .flags = " left "},
    {GET("rooms", "/admin/rooms"), show_rooms},
    {POST("say"), show_say, "the text", "text", " room "},
    {POST("reload"), show_reload, .is_slow = true},
    {POST("drain"), show_drain, .flags = " seconds for cancel "},

    {POST("kick"), show_kick, ABOUT(PLAYER, SANCTION_FLAGS)},
    {POST("ban"), show_added, ABOUT(ANYONE, SANCTION_FLAGS)},
    {POST("mute"), show_added, ABOUT(ANYONE, SANCTION_FLAGS)},
    {POST("allow"), show_added, ABOUT(ANYONE, " as by reason force ")},
    {POST("promote"), show_added, ABOUT(PLAYER, " as reason ")},
    {POST("unban"), show_removed, ABOUT(ANYONE, " as reason ")},
    {POST("unmute"), show_removed, ABOUT(ANYONE, " as reason ")},
    {POST("disallow"), show_removed, ABOUT(ANYONE, " as reason ")},
    {POST("demote"), show_removed, ABOUT(PLAYER, " as reason ")},
    {GET("bans", "/admin/bans"), show_list},
    {GET("mutes", "/admin/mutes"), show_list},
    {GET("allowed", "/admin/allowed"), show_list},
    {GET("moderators", "/admin/moderators"), show_list},
    {GET("audit", "/admin/audit"), show_audit, .flags = " limit ", .is_slow = true},

    {GET("rounds", "/admin/rounds"), show_rounds, .flags = " room_type player before limit ", .is_slow = true},
    {GET("top", "/admin/top"), show_top, .flags = " room_type map difficulty team_size day limit ", .is_slow = true},
    {POST("erase"), show_erase, ABOUT("a player's identity or name", " as "), .is_slow = true},
    {POST("backup"), show_backup, .field = "file", .is_slow = true},
    {POST("restore"), show_restore, "a backup's file", "file", .is_slow = true},
};
/* clang-format on */

const char commands_help[] =
    "Commands:\n"
    "  status                    The server's name, players and load.\n"
    "  health                    Exit with 0 while the server ticks, and 1 if not.\n"
    "  players                   Who is there, with their ids and addresses.\n"
    "  rooms                     What is being played, and the types of room.\n"
    "  say TEXT                  Show a notice in the chat.\n"
    "  reload                    Read the settings again, and drop nobody.\n"
    "  drain                     Refuse newcomers, and stop when the rounds end.\n"
    "  kick WHO                  Remove a player, who may come back, or not --for 10m.\n"
    "  ban WHO, unban WHO        Remove and keep out, for good or --for 7d; or lift that.\n"
    "  mute WHO, unmute WHO      Keep out of the chat, likewise.\n"
    "  allow WHO, disallow WHO   Put on the allow-list, or take off it.\n"
    "  promote WHO, demote WHO   Make a moderator, or no longer one.\n"
    "  bans, mutes, allowed      Show one of those lists.\n"
    "  moderators                Show the moderators.\n"
    "  audit                     Who did what to whom, and why.\n"
    "  rounds                    The last rounds that were recorded.\n"
    "  top                       The leaderboards.\n"
    "  erase IDENTITY|NAME       Take one player out of the records.\n"
    "  backup [FILE]             Save the key, the lists and the records in one file.\n"
    "  restore FILE              Bring them back. For both, - is the standard stream.\n"
    "\n"
    "WHO is a player's id, name or identity, an address, or a range such as 203.0.113.0/24. The\n"
    "player may have left in the last hour. Where WHO could mean two, nothing is done.\n"
    "\n"
    "Most commands need a server that has an admin token. status and health do not, nor do "
    "reload,\n"
    "backup FILE and the restore of a stopped server when they are given its data folder.\n"
    "Exits with 0 on success, 1 on failure, and 2 for bad usage.\n";

const CtlCommand *commands_find(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        if (strcmp(commands[i].name, name) == 0)
            return &commands[i];
    return NULL;
}

static bool is_given(const Options *options, const char *flag)
{
    return options_source(options, flag) == SOURCE_FLAG;
}

/* The server tells what kind of thing a target is, unless --as does. */
static bool add_target(json_t *fields, const char *argument, const CtlSettings *settings,
                       Problem *problem)
{
    static const char *const keys[] = {[AS_ANY] = "target",
                                       [AS_NAME] = "player",
                                       [AS_ADDRESS] = "address",
                                       [AS_IDENTITY] = "identity"};
    if (settings->as != AS_ID)
        return json_object_set_new(fields, keys[settings->as], json_string(argument)) == 0;
    int32_t id;
    Problem why;
    if (!option_parse(&(Option){.type = OPTION_NUMBER, .min = 1, .max = INT32_MAX}, &id, argument,
                      &why))
        return problem_set(problem, "an id %s", why.text);
    return json_object_set_new(fields, "player", json_integer(id)) == 0;
}

static bool add_duration(json_t *fields, const CtlSettings *settings, const Options *options,
                         Problem *problem)
{
    if (!is_given(options, "for"))
        return true;
    if (is_given(options, "seconds"))
        return problem_set(problem, "give either --for or --seconds");
    int64_t seconds;
    const char *rest = duration_parse(settings->duration, &seconds);
    if (!rest || *rest || seconds < 1 || seconds > SANCTION_MAX_SECONDS)
        return problem_set(
            problem,
            "--for takes a time with its unit, such as 90s, 10m, 2h or 7d, of up to ten years%s",
            strchr(settings->duration, 'M') ? "; M could mean minutes or months" : "");
    return json_object_set_new(fields, "seconds", json_integer(seconds)) == 0;
}

/* Most flags are sent as the field of the same name. */
static void add_flags(json_t *fields, const CtlSettings *settings, const Options *options,
                      bool sends_as)
{
    for (size_t i = 0; i < options->flag_count; i++) {
        const Option *option = options->flags[i].option;
        const char *name = option->name;
        if (!option->flag_only || strcmp(name, "json") == 0 || strcmp(name, "for") == 0 ||
            strcmp(name, "left") == 0 || (strcmp(name, "as") == 0 && !sends_as))
            continue;
        char text[CHAT_SIZE];
        option_format(option, settings, text, sizeof text);
        if (option->type == OPTION_SWITCH)
            json_object_set_new(fields, name, json_boolean(option_load(option, settings)));
        else if (option->type == OPTION_NUMBER)
            json_object_set_new(fields, name, json_integer(option_load(option, settings)));
        else
            json_object_set_new(fields, name, json_string(text));
    }
}

json_t *commands_make_fields(const CtlCommand *command, const char *argument,
                             const CtlSettings *settings, const Options *options, Problem *problem)
{
    json_t *fields = json_object();
    bool erases = command->show == show_erase;
    bool has_target = !erases && command->field && strcmp(command->field, "target") == 0;
    add_flags(fields, settings, options, erases);
    if (argument[0] && !has_target)
        json_object_set_new(fields, command->field, json_string(argument));
    if ((!has_target || add_target(fields, argument, settings, problem)) &&
        add_duration(fields, settings, options, problem))
        return fields;
    json_decref(fields);
    return NULL;
}
