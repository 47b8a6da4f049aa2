/* The table of commands: what each asks of the server, and how its answer is shown. */
#pragma once

#include "common/http/call.h"
#include "server/ctl/settings.h"

typedef struct CtlCommand {
    const char *name;
    const char *argument; /* what must follow the name, or NULL for nothing */
    const char *flags;    /* the names of those that only some commands take */
    const char *path;
    /* With it the request is a POST. `argument` is clean text. */
    json_t *(*make_body)(const char *argument, const CtlSettings *settings, const Options *options);
    void (*show)(const json_t *answer);
} CtlCommand;

extern const char commands_help[];

/* NULL if there is none of that name. */
const CtlCommand *commands_find(const char *name);
