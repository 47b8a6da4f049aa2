/* Why an order was not carried out, in a form that suits both an HTTP reply and a line of chat. */
#pragma once

#include "common/base/base.h"
#include "common/http/status.h"

#include <jansson.h>

typedef struct Denial {
    int status;
    Problem problem;
    json_t *details;      /* more fields for the reply, which whoever reads it releases; or NULL */
    bool suits_moderator; /* the problem is a sentence for the chat, with no address or path */
} Denial;

/* Gives false, so that a failing function can end with `return DENY(...)`. */
#define DENY(denial, code, ...) \
    ((denial)->status = (code), problem_set(&(denial)->problem, __VA_ARGS__))

#define DENY_FOR_NO_ANSWER(denial) DENY(denial, STATUS_UNAVAILABLE, "ticks have stopped")
