#include "server/app/moderation/audit.h"

#include "common/base/clock.h"
#include "common/base/log.h"
#include "common/base/text.h"
#include "server/data/audit_log.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static pthread_mutex_t appending = PTHREAD_MUTEX_INITIALIZER;

static const char *or_null(const char *text)
{
    return text && text[0] ? text : NULL;
}

static const char *role_of(const OrderGiver *giver, const char *action)
{
    if (!giver->member)
        return "host";
    return strcmp(action, "vote") == 0 ? "player" : "moderator";
}

static void write_to_log(const AuditEvent *event)
{
    char *line;
    size_t size;
    FILE *out = open_memstream(&line, &size);
    ASSERT(out);
    const MemberInfo *member = event->giver.member;
    fprintf(out, "the %s%s%s %s", role_of(&event->giver, event->action), member ? " " : "",
            member ? text_quote(member->name).text : "", event->past_tense);
    if (or_null(event->player))
        fprintf(out, " %s", text_quote(event->player).text);
    if (or_null(event->address))
        fprintf(out, "%s %s", or_null(event->player) ? " at" : "", event->address);
    if (or_null(event->identity))
        fprintf(out, " (identity %s)", event->identity);
    if (event->expires)
        fprintf(out, " until %s", moment_format(event->expires).text);
    if (or_null(event->detail) || or_null(event->reason))
        fprintf(out, ": %s", or_null(event->detail) ? event->detail : event->reason);
    ASSERT(fclose(out) == 0);
    log_event(LOG_INFO, &(LogFields){event->action, event->player, event->room, event->identity},
              "%s", line);
    free(line);
}

void audit_note(const DataFolder *folder, const AuditEvent *event)
{
    write_to_log(event);
    const MemberInfo *member = event->giver.member;
    char from[ADDRESS_TEXT_SIZE];
    ip_format(member ? member->person.ip : event->giver.ip, from);
    /* clang-format off */
    json_t *entry = json_pack("{si ss ss s{ss ss* ss* ss} ss* ss* ss* ss* ss* ss* ss*}",
        "version", AUDIT_LOG_VERSION,
        "time", moment_format(clock_calendar()).text,
        "action", event->action,
        "by", "role", role_of(&event->giver, event->action),
              "name", member ? member->name : NULL,
              "identity", member ? or_null(member->person.identity) : NULL,
              "address", from,
        "player", or_null(event->player),
        "identity", or_null(event->identity),
        "address", or_null(event->address),
        "room", or_null(event->room),
        "reason", or_null(event->reason),
        "expires", event->expires ? moment_format(event->expires).text : NULL,
        "detail", or_null(event->detail));
    /* clang-format on */
    ASSERT(entry);
    Problem problem;
    pthread_mutex_lock(&appending);
    if (!audit_log_append(folder, entry, &problem))
        log_write(LOG_WARNING, "the audit log has missed a line: %s", problem.text);
    pthread_mutex_unlock(&appending);
    json_decref(entry);
}
