#include "server/core/session/session_log.h"

#include "common/base/log.h"
#include "common/base/text.h"
#include "server/core/connection/limits.h"

#define STAYED (2 * SECOND)
#define SUMMARY_INTERVAL (10 * SECOND)

static void write_join(LogLevel level, const Seat *seat, bool resumed)
{
    char address[ADDRESS_TEXT_SIZE], fingerprint[FINGERPRINT_SIZE] = "";
    address_format(seat->address, address);
    if (seat->identified)
        player_key_fingerprint(seat->identity, fingerprint);
    log_write(level, "%s at %s %s room %s%s%s", text_quote(seat->name).text, address,
              resumed ? "is back in" : "joined", text_quote(seat->room->name).text,
              seat->identified ? " with identity " : "", fingerprint);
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
    if (!seat)
        log_write(level, "refused %s (%s): %s", from, reason_name(reason), text);
    else if (reason == REASON_LEFT)
        log_write(level, "%s left room %s", text_quote(seat->name).text,
                  text_quote(seat->room->name).text);
    else
        log_write(level, "dropped %s at %s (%s): %s", text_quote(seat->name).text, from,
                  reason_name(reason), text);
}
