/* The table of arcfire-ctl's commands. Each row gives the HTTP request that a command makes and
 * the function that prints the answer. */
#pragma once

#include "common/http/call.h"
#include "server/ctl/settings.h"

typedef struct CtlCommand {
    const char *name;
    const char *argument; /* what must follow the name, or NULL for nothing */
    const char *flags;    /* the command-specific flags that it takes, separated by spaces */
    const char *path;
    /* NULL for a GET; otherwise the request is a POST. `argument` is clean text. */
    json_t *(*make_body)(const char *argument, const CtlSettings *settings, const Options *options);
    void (*show)(const json_t *answer);
} CtlCommand;

extern const char commands_help[];

/* NULL if there is none of that name. */
const CtlCommand *commands_find(const char *name);
