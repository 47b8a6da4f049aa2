/* flood KIND PORT SECONDS: leans on a server on this machine's loopback, and on no other. */
#include "tests/flood/flood.h"

#include <inttypes.h>
#include <netinet/in.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

Micros flood_clock(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * SECOND + now.tv_nsec / 1000;
}

bool flood_pause(Micros end)
{
    usleep((useconds_t)(MILLISECOND - flood_clock() % MILLISECOND));
    return flood_clock() < end;
}

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        uint64_t (*run)(Address server, Micros end);
    } kinds[] = {{"junk", flood_junk},
                 {"connects", flood_connects},
                 {"fragments", flood_fragments},
                 {"deaf", flood_deaf},
                 {"chat", flood_chat}};
    for (size_t i = 0; argc == 4 && i < COUNT_OF(kinds); i++) {
        if (strcmp(argv[1], kinds[i].name) != 0)
            continue;
        Address server = {IP_V4_LOOPBACK, (uint16_t)strtoul(argv[2], NULL, 10)};
        Micros span = (Micros)(strtod(argv[3], NULL) * SECOND);
        printf("%" PRIu64 "\n", kinds[i].run(server, flood_clock() + span));
        return EXIT_OK;
    }
    fputs("usage: flood junk|connects|fragments|deaf|chat PORT SECONDS\n", stderr);
    return EXIT_USAGE;
}
