#include "server/core/community/commands.h"

#include "common/base/calendar.h"
#include "common/base/log.h"
#include "common/base/text.h"
#include "server/core/community/ballot.h"
#include "server/core/community/named_member.h"
#include "server/core/connection/limits.h"

#include <string.h>
#include <strings.h>

enum { COMMAND_HELP = -1 };

static const struct ChatCommand {
    const char *word;
    int type; /* a ModerationType, or COMMAND_HELP */
} commands[] = {
    {"/help", COMMAND_HELP}, {"/votekick", MODERATE_VOTE_OUT}, {"/yes", MODERATE_YES},
    {"/no", MODERATE_NO},    {"/kick", MODERATE_KICK},         {"/mute", MODERATE_MUTE},
    {"/ban", MODERATE_BAN},  {"/unmute", MODERATE_UNMUTE},
};

static const struct ChatCommand *find_command(const char *text)
{
    size_t length = strcspn(text, " ");
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        if (strlen(commands[i].word) == length && strncasecmp(commands[i].word, text, length) == 0)
            return &commands[i];
    return NULL;
}

static void send_help(const Seat *seat)
{
    chat_notify(seat->connection, "/votekick NAME asks a public room to remove someone. Answer "
                                  "with /yes or /no.");
    if (seat->is_moderator)
        chat_notify(seat->connection,
                    "/kick, /mute and /ban take NAME, then perhaps a time such as "
                    "10m or 2d, then perhaps a reason. /unmute takes NAME.");
}

static bool check_moderator(const Seat *seat, int type, Problem *refusal)
{
    return type < MODERATE_KICK || seat->is_moderator ||
           problem_set(refusal, "Only a moderator can do that. Try /votekick NAME.");
}

static bool carry_out(Community *community, const Seat *seat, ModeratorOrder *order,
                      Problem *refusal, Micros now)
{
    if (order->type == MODERATE_VOTE_OUT)
        return ballot_open(community, seat, &order->target, refusal, now);
    if (access_is_moderator(community->access, &order->target.person))
        return problem_set(refusal, "Only the host can do that to a moderator.");
    order->actor = room_describe_member(seat);
    const ServerHooks *hooks = &community->hooks;
    return (hooks->moderate && hooks->moderate(hooks->moderation, order)) ||
           problem_set(refusal, "The server is too busy just now. Try again shortly.");
}

static const char *skip_for(const char *text)
{
    const char *word = text + strspn(text, "-");
    return strncasecmp(word, "for", 3) == 0 && (word[3] == ' ' || word[3] == '=') ? word + 4 : text;
}

static bool read_time_and_reason(const char *text, ModeratorOrder *order, Problem *refusal)
{
    int64_t seconds;
    const char *rest = duration_parse(skip_for(text), &seconds);
    const char *reason = rest ? rest + strspn(rest, " ") : text;
    size_t length = strlen(reason);
    bool is_quoted = length >= 2 && reason[0] == '"' && reason[length - 1] == '"';
    /* Taken as a reason, a mistyped or misplaced time would make the ban last for good. */
    if (rest ? seconds < 1 || seconds > SANCTION_MAX_SECONDS || (*rest && *rest != ' ')
             : !is_quoted && order->type != MODERATE_UNMUTE && duration_is_hinted_at(text))
        return problem_set(refusal, "Write the time like 10m, 2h or 7d, right after the name. "
                                    "If you mean no time, put the reason in quotes.");
    order->seconds = (uint32_t)seconds;
    length -= is_quoted ? 2 : 0;
    if (length >= sizeof order->reason)
        return problem_set(refusal, "The reason is longer than %d bytes.", REASON_SIZE - 1);
    text_copy(order->reason, length + 1, reason + is_quoted);
    return true;
}

static bool run_line(Community *community, Seat *seat, const char *text, Problem *refusal,
                     Micros now)
{
    const struct ChatCommand *command = find_command(text);
    if (!command)
        return problem_set(refusal, "There is no such command. Type /help.");
    if (command->type == COMMAND_HELP) {
        send_help(seat);
        return true;
    }
    if (command->type == MODERATE_YES || command->type == MODERATE_NO)
        return ballot_cast(community, seat, command->type == MODERATE_YES, refusal, now);
    ModeratorOrder order = {.type = (ModerationType)command->type};
    const char *rest = text + strlen(command->word);
    return check_moderator(seat, command->type, refusal) &&
           named_member_find(community->sessions->directory, seat->room, &rest, &order.target,
                             refusal, now) &&
           (order.type == MODERATE_VOTE_OUT || read_time_and_reason(rest, &order, refusal)) &&
           carry_out(community, seat, &order, refusal, now);
}

static bool run_request(Community *community, const Seat *seat, const ModerationRequest *request,
                        Problem *refusal, Micros now)
{
    if (request->type == MODERATE_YES || request->type == MODERATE_NO)
        return ballot_cast(community, seat, request->type == MODERATE_YES, refusal, now);
    if (request->type > MODERATE_BAN)
        return problem_set(refusal, "This server cannot do that.");
    if (!check_moderator(seat, request->type, refusal))
        return false;
    const Members *members = &seat->room->members;
    const Seat *target = request->target < members->slots ? members->seats[request->target] : NULL;
    if (!target || strcmp(target->name, request->name) != 0)
        return problem_set(refusal, "That player has left. Type the command in the chat instead.");
    const char *fault = text_fault(request->reason);
    if (fault)
        return problem_set(refusal, "The reason %s.", fault);
    ModeratorOrder order = {
        .type = request->type, .target = room_describe_member(target), .seconds = request->seconds};
    text_copy(order.reason, sizeof order.reason, request->reason);
    return carry_out(community, seat, &order, refusal, now);
}

static bool take_turn(Seat *seat, Problem *refusal, Micros now)
{
    seat->activity.idle = 0;
    return bucket_take(&seat->commands, COMMAND_RATE, now) ||
           problem_set(refusal, "That came too soon after your last command.");
}

ChatOutcome commands_take_request(Community *community, Seat *seat,
                                  const ModerationRequest *request, Micros now)
{
    Problem refusal;
    return take_turn(seat, &refusal, now) && run_request(community, seat, request, &refusal, now)
               ? CHAT_TAKEN
               : chat_refuse(seat, refusal.text, now);
}

ChatOutcome commands_take_line(Community *community, Seat *seat, const char *text, Micros now)
{
    Problem refusal;
    seat->lines_said++;
    if (text[0] == '/' && !text_fault(text) && (seat->is_moderator || find_command(text)))
        return take_turn(seat, &refusal, now) && run_line(community, seat, text, &refusal, now)
                   ? CHAT_TAKEN
                   : chat_refuse(seat, refusal.text, now);
    if (access_is_muted(community->access, &seat->person, &refusal))
        return chat_refuse(seat, refusal.text, now);
    Room *room = seat->room;
    ChatOutcome outcome = chat_say(&room->chat, &room->members, seat, text, now);
    if (outcome == CHAT_TAKEN && community->config.chat_log)
        log_event(LOG_INFO, &(LogFields){"chat", seat->name, room->name, seat->person.identity},
                  "%s in room %s said: %s", text_quote(seat->name).text,
                  text_quote(room->name).text, text);
    return outcome;
}
