/* The table of arcfire-ctl's commands. Each row gives the HTTP request that a command makes and
 * the function that prints the answer. */
#pragma once

#include "common/http/method.h"
#include "server/ctl/settings.h"

#include <jansson.h>

typedef struct CtlCommand {
    const char *name;
    HttpMethod method;
    const char *path;
    void (*show)(const json_t *answer, const CtlSettings *settings);
    const char *argument; /* what must follow the name, or NULL for nothing */
    const char *field;    /* in which the argument is sent */
    const char *flags;    /* the command-specific flags that it takes, each between spaces */
    bool is_slow;
} CtlCommand;

extern const char commands_help[];

/* NULL if there is none of that name. */
const CtlCommand *commands_find(const char *name);

/* The fields of its body or its query, or NULL for bad usage. `argument` is clean text. */
json_t *commands_make_fields(const CtlCommand *command, const char *argument,
                             const CtlSettings *settings, const Options *options, Problem *problem);
