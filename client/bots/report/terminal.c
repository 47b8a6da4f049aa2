#include "client/bots/report/terminal.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

bool terminal_is_live(FILE *out)
{
    const char *kind = getenv("TERM");
    return isatty(fileno(out)) && !(kind && strcmp(kind, "dumb") == 0);
}

static bool has_colour(FILE *out)
{
    const char *refusal = getenv("NO_COLOR");
    return terminal_is_live(out) && !(refusal && *refusal);
}

const char *terminal_warning_start(FILE *out)
{
    return has_colour(out) ? "\033[1;97;41m" : "";
}

const char *terminal_warning_end(FILE *out)
{
    return has_colour(out) ? "\033[0m" : "";
}
