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

struct Agones {
    const Config *config;
    MainThread *main_thread;
    int stop_fd;
    uv_thread_t health_thread, life_thread;

    /* The life thread's own. */
    Sidecar sidecar;
    AgonesRecord record;
    Micros signalled[SIDECAR_SHUTDOWN + 1]; /* when each was last accepted, or 0 */
    Reservations reservations;
    Micros last_wanted;  /* when it last had a player, or word of one on the way */
    bool sent_closed;    /* the sidecar has accepted a counter with no room, and none since */
    bool began_to_drain; /* as outdated; not done twice, so that a host can cancel it */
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

/* All that one look finds. */
typedef struct AgonesLook {
    bool has_counter;
    AgonesCounter counter;
    AgonesRecord record;
    StatusSnapshot snapshot;
    bool allocated; /* since the last look */
    Micros now;
} AgonesLook;

/* The record is read after the counter, so that it shows every allocation that is in the count. */
static bool take_look(Agones *agones, AgonesLook *look)
{
    look->counter = (AgonesCounter){.count = agones->reservations.expected_count};
    look->has_counter = sidecar_read_players(&agones->sidecar, &look->counter);
    if (agones->sidecar.absent || !sidecar_read(&agones->sidecar, &look->record) ||
        !status_snapshot_take(agones->main_thread, &look->snapshot))
        return false;
    look->allocated = strcmp(look->record.last_allocated, agones->record.last_allocated) != 0;
    look->now = clock_now();
    return true;
}

static bool has_been_empty(Agones *agones, const AgonesLook *look)
{
    if (look->record.state != STATE_ALLOCATED || agones->record.state != STATE_ALLOCATED ||
        look->allocated || places_taken(&look->snapshot.usage) > 0 ||
        look->snapshot.stats.joins != agones->reservations.joins)
        agones->last_wanted = look->now;
    return look->now - agones->last_wanted >= agones->config->agones_empty_seconds * SECOND &&
           !reservations_are_open(&agones->reservations, look->now);
}

/* A server that would refuse newcomers, or soon will, shows no room, so that none is sent to it. */
static void publish_count(Agones *agones, const AgonesLook *look, bool leaving)
{
    const StatusSnapshot *snapshot = &look->snapshot;
    CounterReading reading = {
        .counter = look->counter,
        .allocated = look->allocated,
        .places_taken = places_taken(&snapshot->usage),
        .max_players = (uint32_t)snapshot->max_players,
        .joins = snapshot->stats.joins,
        .refusing = leaving || snapshot->closing || snapshot->overload.level > OVERLOAD_NONE,
    };
    AgonesCounter wanted = reservations_update(&agones->reservations, &reading, look->now);
    int64_t change = wanted.count - look->counter.count;
    bool is_right = change == 0 && wanted.capacity == look->counter.capacity;
    bool accepted = look->has_counter &&
                    (is_right || sidecar_change_players(&agones->sidecar, change, wanted.capacity));
    if (accepted)
        reservations_confirm(&agones->reservations, wanted);
    agones->sent_closed = agones->reservations.closed && (accepted || !look->has_counter);
}

/* On the loop's thread, so that nobody can join between the check and the start of the drain. */
static void retire_if_empty(ServerHost *host, void *unused)
{
    (void)unused;
    Usage usage = server_usage(host->server);
    if (places_taken(&usage) == 0)
        admin_drain(host->server, clock_now());
}

/* A drain that the host has begun keeps its own deadline. */
static void drain(ServerHost *host, void *unused)
{
    (void)unused;
    if (!server_is_draining(host->server))
        server_host_drain(host, host->config->drain_seconds);
}

/* A drain refuses everyone, so it waits until the last allocation has expired. That its places have
 * been taken is not enough, since players who joined directly may have taken them. */
static void drain_if_nobody_is_due(Agones *agones, Micros now)
{
    if (!agones->began_to_drain && now >= agones->reservations.last_expiry)
        agones->began_to_drain = main_thread_call(agones->main_thread, drain, NULL);
}

/* A server leaves in two steps. First it shows no room, and only when Agones has that on record,
 * so that no allocation can still come, does it start to refuse players. */
static void count_and_retire(Agones *agones, const AgonesLook *look)
{
    bool outdated = look->record.outdated, empty = has_been_empty(agones, look);
    if (outdated && !agones->record.outdated) {
        log_write(LOG_INFO, "Agones: outdated, so taking no more allocations, and then draining");
        agones->began_to_drain = false;
    }
    bool is_closed = agones->sent_closed && !look->record.has_room;
    publish_count(agones, look, outdated || empty);
    if (is_closed && empty)
        main_thread_call(agones->main_thread, retire_if_empty, NULL);
    else if (is_closed && outdated)
        drain_if_nobody_is_due(agones, look->now);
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
        AgonesLook look;
        if (!take_look(agones, &look))
            continue;
        /* The counter goes first, so that a server is not ready before its capacity is right. */
        count_and_retire(agones, &look);
        follow_state(agones, &look.snapshot, look.record.state);
        agones->record = look.record;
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
    agones->reservations.lifetime = config->agones_reservation_seconds * SECOND;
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
