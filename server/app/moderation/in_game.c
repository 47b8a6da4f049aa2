#include "server/app/moderation/in_game.h"

#include "common/base/clock.h"
#include "common/base/log.h"
#include "common/base/text.h"

#include <stdio.h>
#include <stdlib.h>

enum { MOST_WAITING = 256 };

typedef struct OrderReport {
    const ModeratorOrder *order;
    bool is_done;
    Problem words;
} OrderReport;

static void tell(ServerHost *host, void *context)
{
    const OrderReport *report = context;
    if (report->is_done)
        admin_say(host->server, report->order->actor.room, report->words.text);
    else
        admin_tell(host->server, report->order->actor.id, report->words.text);
}

static json_t *carry_out(Moderation *moderation, const ModeratorOrder *asked, Denial *denial)
{
    ModerationOrder order = {.giver.member = &asked->actor,
                             .target.readings = TARGET_ID,
                             .seconds = asked->seconds,
                             .reason = asked->reason};
    snprintf(order.target.text, sizeof order.target.text, "%u", asked->target.id);
    if (asked->type == MODERATE_KICK)
        return moderation_kick(moderation, &order, denial);
    if (asked->type == MODERATE_UNMUTE)
        return moderation_remove(moderation, ACCESS_MUTES, &order, denial);
    return moderation_add(moderation, asked->type == MODERATE_BAN ? ACCESS_BANS : ACCESS_MUTES,
                          &order, denial);
}

/* A denial's own words are usually for the host, and may hold addresses and paths. */
static const char *refusal_for(const Denial *denial, ModerationType type)
{
    if (denial->suits_moderator)
        return denial->problem.text;
    if (denial->status == STATUS_NOT_FOUND)
        return type == MODERATE_UNMUTE ? "That player is not muted."
                                       : "That player has left. Give the kick a time, or ban them.";
    if (denial->status == STATUS_CONFLICT)
        return "That would hit another player too. Kick them without a time, or ask the host.";
    return "The server could not do that. Tell its host.";
}

static void audit_vote(const Moderation *moderation, const ModeratorOrder *order)
{
    const MemberInfo *target = &order->target;
    char address[ADDRESS_TEXT_SIZE];
    ip_format(target->person.ip, address);
    audit_note(moderation->folder, &(AuditEvent){"vote",
                                                 "won a vote to remove",
                                                 {.member = &order->actor},
                                                 target->name,
                                                 target->person.identity,
                                                 address,
                                                 target->room,
                                                 order->reason,
                                                 .expires = clock_calendar() + order->seconds});
}

static void obey(Moderation *moderation, const ModeratorOrder *order)
{
    static const char *const verbs[] = {[MODERATE_KICK] = "kicked",
                                        [MODERATE_MUTE] = "muted",
                                        [MODERATE_UNMUTE] = "unmuted",
                                        [MODERATE_BAN] = "banned"};
    Denial denial = {0};
    json_t *answer = carry_out(moderation, order, &denial);
    OrderReport report = {order, .is_done = answer != NULL};
    Problem span = {""};
    if (order->seconds && order->type != MODERATE_UNMUTE)
        problem_set(&span, " for %s", duration_format(order->seconds).text);
    else if (order->type == MODERATE_BAN || order->type == MODERATE_MUTE)
        problem_set(&span, " for good");
    if (answer)
        problem_set(&report.words, "The moderator %s %s %s%s.", text_quote(order->actor.name).text,
                    verbs[order->type], text_quote(order->target.name).text, span.text);
    else
        problem_set(&report.words, "%s", refusal_for(&denial, order->type));
    if (!answer && denial.status >= STATUS_FAILED)
        log_write(LOG_WARNING, "a moderator's order failed: %s", denial.problem.text);
    json_decref(answer);
    json_decref(denial.details);
    main_thread_call(moderation->main_thread, tell, &report);
}

static void run_job(void *moderation, void *data)
{
    const ModeratorOrder *order = data;
    if (order->type == MODERATE_VOTE_OUT)
        audit_vote(moderation, order);
    else
        obey(moderation, order);
    free(data);
}

JobQueue *in_game_queue_create(Moderation *moderation)
{
    return job_queue_create((JobQueueDesc){.context = moderation, .most_waiting = MOST_WAITING});
}

bool in_game_take_order(void *queue, const ModeratorOrder *order)
{
    return job_queue_add_copy(queue, run_job, order, sizeof *order);
}
