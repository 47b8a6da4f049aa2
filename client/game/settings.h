/* What the command line asks of the window. */
#pragma once

#include "common/net/endpoint.h"
#include "common/net/impairment.h"
#include "protocol/message.h"

enum { PATH_SIZE = 4096 };

typedef struct Settings {
    Endpoint server;
    /* As large as a join can carry: the server judges them, and says why if it refuses. */
    char name[SENTENCE_SIZE], room[SENTENCE_SIZE];
    char password[PASSWORD_SIZE];
    int32_t spectate;
    int32_t max_fps;
    Impairment impairment;
    char trace_path[PATH_SIZE];
} Settings;

/* False means that the help, the version or a problem has been printed: exit with `code`. */
bool settings_read(Settings *settings, int argc, char *const *argv, ExitCode *code);
