#include "server/app/process.h"

#include <dirent.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/eventfd.h>
#include <time.h>
#include <unistd.h>
#include <uv.h>

void process_tame_streams(void)
{
    /* A closed one's number would go to the first socket, and the log with it. */
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        if (fcntl(stream, F_GETFD) < 0 && open("/dev/null", O_RDWR) < 0)
            eventfd(0, EFD_NONBLOCK);
    /* A reader who has gone, a terminal that is not ours, a file at its size limit. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGTTOU, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

static uint64_t count_open_files(void)
{
    DIR *listing = opendir("/proc/self/fd");
    if (!listing)
        return 0;
    uint64_t count = 0;
    for (const struct dirent *entry; (entry = readdir(listing));)
        count += entry->d_name[0] != '.';
    closedir(listing);
    return count - 1; /* the listing's own */
}

ProcessUse process_use(void)
{
    struct timespec cpu;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &cpu);
    size_t resident = 0;
    uv_resident_set_memory(&resident);
    return (ProcessUse){(double)cpu.tv_sec + (double)cpu.tv_nsec / 1e9, resident,
                        count_open_files()};
}
