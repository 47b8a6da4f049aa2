#include "server/app/agones/agones.h"

#include "common/base/clock.h"
#include "common/base/log.h"
#include "server/app/agones/sidecar.h"
#include "server/app/host/places.h"
#include "server/app/host/status_snapshot.h"

#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/eventfd.h>
#include <unistd.h>

#define HEALTH_PERIOD (2 * SECOND)
#define LOOK_PERIOD (500 * MILLISECOND)
/* How long Agones has to act on a call before it is made again. */
#define REPEAT_AFTER (5 * SECOND)
/* An allocation adds to the counter for a player who may never come, so it is set anew this often
 * even when nothing has changed here. */
#define RECOUNT_AFTER (10 * SECOND)

struct Agones {
    const Config *config;
    MainThread *main_thread;
    int stop_fd;
    uv_thread_t health_thread, life_thread;

    /* The life thread's own. */
    Sidecar sidecar;
    AgonesRecord record;
    Micros signalled[SIDECAR_SHUTDOWN + 1]; /* when each was last accepted, or 0 */
    uint32_t count, capacity;
    Micros counted;
    uint64_t joins;
    Micros last_wanted; /* when it last had a player, or word of one on the way */
};

/* False if it was told to stop instead. */
static bool sleep_until(const Agones *agones, Micros deadline)
{
    Micros left = MAX(deadline - clock_now(), 0);
    struct pollfd stop = {.fd = agones->stop_fd, .events = POLLIN};
    return poll(&stop, 1, (int)(left / MILLISECOND)) <= 0;
}

static void show_health(void *context)
{
    Agones *agones = context;
    Sidecar sidecar = {agones->config->agones_port, agones->stop_fd, .quiet = true};
    for (Micros next = 0; sleep_until(agones, next);) {
        next = clock_now() + HEALTH_PERIOD;
        StatusSnapshot snapshot;
        if (status_snapshot_take(agones->main_thread, &snapshot) && snapshot.ticking)
            sidecar_signal(&sidecar, SIDECAR_HEALTH);
    }
}

static void ask_for(Agones *agones, SidecarSignal signal, const char *news)
{
    Micros *last = &agones->signalled[signal];
    if ((*last && clock_now() - *last < REPEAT_AFTER) || !sidecar_signal(&agones->sidecar, signal))
        return;
    if (!*last)
        log_write(LOG_INFO, "Agones: %s", news);
    *last = clock_now();
}

/* A server that would refuse newcomers shows no room, so that none is sent to it. */
static void publish_count(Agones *agones, const StatusSnapshot *snapshot)
{
    uint32_t count = places_taken(&snapshot->usage);
    bool refusing = snapshot->closing || snapshot->overload.level > OVERLOAD_NONE;
    uint32_t capacity = refusing ? count : (uint32_t)snapshot->max_players;
    if (agones->counted && count == agones->count && capacity == agones->capacity &&
        clock_now() - agones->counted < RECOUNT_AFTER)
        return;
    if (!sidecar_set_players(&agones->sidecar, count, capacity))
        return;
    agones->count = count;
    agones->capacity = capacity;
    agones->counted = clock_now();
}

/* On the loop's thread, so that nobody can join between the check and the start of the drain. */
static void retire_if_empty(ServerHost *host, void *unused)
{
    (void)unused;
    Usage usage = server_usage(host->server);
    if (places_taken(&usage) == 0)
        admin_drain(host->server, clock_now());
}

static void watch_emptiness(Agones *agones, const StatusSnapshot *snapshot,
                            const AgonesRecord *record)
{
    Micros now = clock_now();
    if (record->state != STATE_ALLOCATED || agones->record.state != STATE_ALLOCATED ||
        places_taken(&snapshot->usage) > 0 || snapshot->stats.joins != agones->joins ||
        strcmp(record->last_allocated, agones->record.last_allocated) != 0)
        agones->last_wanted = now;
    agones->joins = snapshot->stats.joins;
    agones->record = *record;
    if (now - agones->last_wanted >= agones->config->agones_empty_seconds * SECOND)
        main_thread_call(agones->main_thread, retire_if_empty, NULL);
}

/* "Ready" would take an allocated server back, so it is said only to a record that lacks it. */
static void follow_state(Agones *agones, const StatusSnapshot *snapshot, AgonesState state)
{
    if (state == STATE_ENDING)
        return;
    if (snapshot->closing && places_taken(&snapshot->usage) == 0)
        ask_for(agones, SIDECAR_SHUTDOWN, "empty, so asking to be shut down; waiting for SIGTERM");
    else if (state == STATE_STARTING)
        ask_for(agones, SIDECAR_READY, "ready");
    else if (state == STATE_READY && snapshot->stats.joins > 0)
        ask_for(agones, SIDECAR_ALLOCATE, "allocated, since a player has joined");
}

static void live(void *context)
{
    Agones *agones = context;
    for (Micros next = 0; sleep_until(agones, next); next = clock_now() + LOOK_PERIOD) {
        AgonesRecord record;
        StatusSnapshot snapshot;
        if (!sidecar_read(&agones->sidecar, &record) ||
            !status_snapshot_take(agones->main_thread, &snapshot))
            continue;
        follow_state(agones, &snapshot, record.state);
        watch_emptiness(agones, &snapshot, &record);
        publish_count(agones, &snapshot);
    }
}

Agones *agones_start(const Config *config, MainThread *main_thread)
{
    if (!config->agones_port)
        return NULL;
    Agones *agones = allocate(1, sizeof *agones);
    *agones =
        (Agones){.config = config, .main_thread = main_thread, .stop_fd = eventfd(0, EFD_CLOEXEC)};
    agones->sidecar = (Sidecar){.port = config->agones_port, .cancel_fd = agones->stop_fd};
    log_write(LOG_INFO, "Agones: using the sidecar on port %u", config->agones_port);
    ASSERT(agones->stop_fd > 0 &&
           uv_thread_create(&agones->health_thread, show_health, agones) == 0 &&
           uv_thread_create(&agones->life_thread, live, agones) == 0);
    return agones;
}

void agones_stop(Agones *agones)
{
    if (!agones)
        return;
    eventfd_write(agones->stop_fd, 1);
    uv_thread_join(&agones->health_thread);
    uv_thread_join(&agones->life_thread);
    close(agones->stop_fd);
    free(agones);
}
