/* The reason that a check turned a client away, on its way to the code that ends the session. */
#pragma once

#include "protocol/reason.h"

typedef struct Refusal {
    Reason reason;
    Problem words; /* empty for the reason's usual sentence */
} Refusal;

/* Gives false, so that a failing check can end with `return refuse(...)`. */
static inline bool refuse(Refusal *refusal, Reason reason)
{
    refusal->reason = reason;
    return false;
}
