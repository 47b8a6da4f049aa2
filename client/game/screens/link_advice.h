/* Words a failure for someone who came by a link. They chose no address and can change no port, so
 * the usual sentences about those would mislead them. */
#pragma once

#include "protocol/reason.h"

/* What happened. `text` is the server's or the client's own sentence, which usually stands. */
const char *link_advice_cause(Reason reason, const char *text);

/* What to do about it, or "" where the cause already says. */
const char *link_advice_remedy(Reason reason);
