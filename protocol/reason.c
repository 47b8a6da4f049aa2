#include "protocol/reason.h"

#define REASON_ROW(constant, name, text) {#name, text},

static const struct {
    const char *name, *text;
} reasons[] = {REASONS(REASON_ROW){"other", "The server ended the connection."}};

const char *reason_name(Reason reason)
{
    return reasons[MIN(reason, REASON_COUNT)].name;
}

const char *reason_text(Reason reason)
{
    return reasons[MIN(reason, REASON_COUNT)].text;
}
