/* Runs another of the game's programs as a child that cannot outlive this process. The child gets
 * none of this process's descriptors, signal settings or ARCFIRE_* variables. */
#pragma once

#include "common/base/log.h"

#include <sys/types.h>

/* All zeros is one that is not running. */
typedef struct ChildProcess {
    pid_t pid;
    int errors; /* reads its standard error */
    int status; /* from waitpid, once it has ended */
    char unread[2 * LOG_LINE_SIZE];
    size_t unread_size;
} ChildProcess;

typedef void ChildLineHandler(void *context, const char *line);

/* `arguments` ends with NULL, and starts with the name of a program beside this executable. The
 * child is sent SIGTERM when this process ends. `secret` is NULL, or a NAME=VALUE for its
 * environment, where other users cannot read it. The problem is sentences for a player. */
bool child_process_start(ChildProcess *child, const char *const *arguments, char *secret,
                         Problem *problem);

/* Passes on each new line of its standard error, and says whether it still runs. It never waits. */
bool child_process_poll(ChildProcess *child, ChildLineHandler *on_line, void *context);

/* Asks it to end, kills it if it has not within `grace`, and reaps it. */
void child_process_stop(ChildProcess *child, Micros grace);
