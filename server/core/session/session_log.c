#include "server/core/session/session_log.h"

#include "common/base/log.h"
#include "common/base/text.h"
#include "server/core/connection/limits.h"

#define STAYED (2 * SECOND)
#define SUMMARY_INTERVAL (10 * SECOND)

static LogFields fields_of(const char *event, const Seat *seat)
{
    return (LogFields){event, seat->name, seat->room->name, seat->person.identity};
}

static void write_join(LogLevel level, const Seat *seat, bool resumed)
{
    char address[ADDRESS_TEXT_SIZE];
    address_format(seat->address, address);
    LogFields fields = fields_of(resumed ? "resume" : "join", seat);
    log_event(level, &fields, "%s at %s %s room %s%s%s", text_quote(seat->name).text, address,
              resumed ? "is back in" : "joined", text_quote(seat->room->name).text,
              fields.identity[0] ? " with identity " : "", fields.identity);
}

LoggedJoin session_log_join(SessionLog *log, const Seat *seat, bool resumed, Micros now)
{
    bool allowed = bucket_take(&log->joins, LOG_RATE, now);
    write_join(allowed ? LOG_INFO : LOG_DEBUG, seat, resumed);
    return (LoggedJoin){.at = now, .resumed = resumed, .owed = !allowed};
}

void session_log_catch_up(LoggedJoin *join, const Seat *seat, Micros now)
{
    if (!join->owed || now - join->at < STAYED)
        return;
    join->owed = false;
    write_join(LOG_INFO, seat, join->resumed);
}

void session_log_summarise(SessionLog *log, Micros now)
{
    if (log->left_out == 0 || now < log->next_summary)
        return;
    log_write(LOG_INFO, "left out %u lines for refusals and very short visits", log->left_out);
    log->left_out = 0;
    log->next_summary = now + SUMMARY_INTERVAL;
}

void session_log_end(SessionLog *log, const LoggedJoin *join, const Seat *seat, Address address,
                     Reason reason, const char *text, Micros now)
{
    if (reason == REASON_SHUTDOWN || (!seat && reason == REASON_LEFT))
        return;
    bool stayed = seat && now - join->at >= STAYED;
    if (stayed && join->owed)
        write_join(LOG_INFO, seat, join->resumed);
    bool allowed = stayed || bucket_take(&log->ends[reason], LOG_RATE, now);
    log->left_out += (uint32_t)(!allowed + (!stayed && join->owed));
    LogLevel level = allowed ? LOG_INFO : LOG_DEBUG;
    char from[ADDRESS_TEXT_SIZE];
    address_format(address, from);
    LogFields fields = seat ? fields_of(reason == REASON_LEFT ? "leave" : "drop", seat)
                            : (LogFields){.event = "refusal"};
    if (!seat)
        log_event(level, &fields, "refused %s (%s): %s", from, reason_name(reason), text);
    else if (reason == REASON_LEFT)
        log_event(level, &fields, "%s left room %s", text_quote(seat->name).text,
                  text_quote(seat->room->name).text);
    else
        log_event(level, &fields, "dropped %s at %s (%s): %s", text_quote(seat->name).text, from,
                  reason_name(reason), text);
}
