#include "server/app/host/process.h"

#include "common/base/clock.h"

#include <dirent.h>
#include <uv.h>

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
    size_t resident = 0;
    uv_resident_set_memory(&resident);
    return (ProcessUse){seconds_of(clock_cpu()), resident, count_open_files()};
}
