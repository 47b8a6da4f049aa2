#include "client/bots/load/machine.h"

#include "common/base/log.h"
#include "common/net/client/link.h"

#include <inttypes.h>
#include <sched.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <uv.h>

#define PORT_RANGE_PATH "/proc/sys/net/ipv4/ip_local_port_range"

enum {
    /* Beside the bots' own: the standard streams, the reports, libuv's and the monitor's. */
    SPARE_FILES = 32,
    /* Measured on the reference workload, and rounded up. */
    BYTES_PER_BOT = 100 * 1024,
    MEBIBYTE = 1024 * 1024,
};

/* Any bot may have to dial at the same time as the others, as when a server restarts. Each thread
 * counts as one bot more, for the sockets that a bot opens before it closes the old. */
static uint64_t total_for_bots(const Plan *plan, size_t (*for_one)(const LoadTarget *target))
{
    uint64_t total = 0, most = 0;
    for (int32_t i = 0; i < plan->bots; i++) {
        uint64_t needed = for_one(&plan->targets[plan->assignments[i].target]);
        total += needed;
        most = MAX(most, needed);
    }
    return total + most * (uint64_t)plan->threads;
}

static size_t files_for_one(const LoadTarget *target)
{
    return client_link_most_files(&target->link, target->address_count);
}

/* TCP can use one local port toward each of a host's addresses. */
static size_t ports_for_one(const LoadTarget *target)
{
    return target->link.kind == LINK_WEBSOCKET ? 1 : files_for_one(target);
}

static bool raise_file_limit(const Plan *plan, Problem *problem)
{
    rlim_t needed = total_for_bots(plan, files_for_one) + SPARE_FILES;
    struct rlimit limit;
    if (getrlimit(RLIMIT_NOFILE, &limit) != 0 || limit.rlim_cur >= needed)
        return true;
    struct rlimit raised = {needed, MAX(limit.rlim_max, needed)};
    if (setrlimit(RLIMIT_NOFILE, &raised) == 0)
        return true;
    return problem_set(problem,
                       "%d bots need %ju open files, and the hard limit is %ju. Raise it "
                       "(ulimit -Hn), or run fewer --bots in each process.",
                       plan->bots, (uintmax_t)needed, (uintmax_t)limit.rlim_max);
}

/* UINT64_MAX if the machine does not say. */
static uint64_t local_ports(void)
{
    char line[64], *rest;
    FILE *file = fopen(PORT_RANGE_PATH, "re");
    if (!file)
        return UINT64_MAX;
    bool known = fgets(line, sizeof line, file) != NULL;
    fclose(file);
    if (!known)
        return UINT64_MAX;
    uint64_t first = strtoul(line, &rest, 10);
    return strtoul(rest, NULL, 10) - first + 1;
}

static bool check_ports(const Plan *plan, Problem *problem)
{
    uint64_t ports = local_ports(), needed = total_for_bots(plan, ports_for_one);
    return needed <= ports ||
           problem_set(problem,
                       "%d bots need %" PRIu64 " local ports, and this machine gives out %" PRIu64
                       ". Widen net.ipv4.ip_local_port_range, or run fewer --bots.",
                       plan->bots, needed, ports);
}

static void warn_of_memory(const Plan *plan)
{
    uint64_t memory = uv_get_total_memory(), container = uv_get_constrained_memory();
    if (container)
        memory = MIN(memory, container);
    uint64_t needed = (uint64_t)plan->bots * BYTES_PER_BOT;
    if (memory && needed > memory)
        log_write(LOG_WARNING,
                  "%d bots need about %" PRIu64 " MiB of memory, and there are %" PRIu64
                  ": run fewer --bots on each machine",
                  plan->bots, needed / MEBIBYTE, memory / MEBIBYTE);
}

static void warn_of_cores(const Plan *plan)
{
    cpu_set_t cores;
    if (sched_getaffinity(0, sizeof cores, &cores) == 0 && plan->threads > CPU_COUNT(&cores))
        log_write(LOG_WARNING, "%d threads will wait for each other: use --threads %d, one a core",
                  plan->threads, CPU_COUNT(&cores));
}

bool machine_prepare(const Plan *plan, Problem *problem)
{
    if (!check_ports(plan, problem) || !raise_file_limit(plan, problem))
        return false;
    warn_of_memory(plan);
    warn_of_cores(plan);
    return true;
}
