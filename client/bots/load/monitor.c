#include "client/bots/load/monitor.h"

#include "client/bots/load/status.h"
#include "client/bots/stats/field.h"
#include "common/base/clock.h"
#include "common/base/log.h"
#include "common/base/text.h"
#include "common/http/call.h"

#include <stdlib.h>
#include <uv.h>

#define FIRST_TIMEOUT (3 * SECOND)
#define RETRY_INTERVAL (100 * MILLISECOND)
#define POLL_TIMEOUT (900 * MILLISECOND)
/* So that the answer is in when the run closes that second. */
#define POLL_LEAD (100 * MILLISECOND)

struct Monitor {
    Endpoint endpoint;
    Micros epoch;
    json_t *last;
    uv_thread_t thread;

    uv_mutex_t lock; /* of what follows */
    uv_cond_t wake;
    bool stopping;
    Counters counts;
};

static json_t *fetch(const Endpoint *endpoint, Micros timeout, Problem *problem)
{
    HttpCall call = {.host = endpoint->host,
                     .port = endpoint->port,
                     .method = HTTP_GET,
                     .path = "/status",
                     .timeout = timeout};
    HttpAnswer answer;
    if (!http_call(&call, &answer, problem))
        return NULL;
    if (answer.status == STATUS_OK && status_is_valid(answer.body))
        return answer.body;
    json_decref(answer.body);
    problem_set(problem, "http://%s:%u/status is not an Arcfire server's status (HTTP %d)",
                endpoint->host, endpoint->port, answer.status);
    return NULL;
}

/* A script often starts the server in the line before, so it may not be listening yet. */
static json_t *fetch_first(const Endpoint *endpoint, Problem *problem)
{
    Micros give_up = clock_now() + FIRST_TIMEOUT;
    json_t *status = fetch(endpoint, FIRST_TIMEOUT, problem);
    while (!status && clock_now() < give_up) {
        clock_sleep_until(clock_now() + RETRY_INTERVAL);
        status = fetch(endpoint, FIRST_TIMEOUT, problem);
    }
    return status;
}

static void warn_of_few_places(const Plan *plan, const json_t *status)
{
    double places = field_number(status, "max_players") - field_number(status, "players") -
                    field_number(status, "spectators");
    uint32_t bots = (uint32_t)plan->bots / plan->target_count;
    if (places < bots)
        log_write(LOG_WARNING,
                  "the server has %.0f free places for up to %u bots: raise its --max-players",
                  places, bots);
}

Monitor *monitor_create(const Plan *plan, uint32_t position, ServerDescription *server,
                        Problem *problem)
{
    Problem why;
    json_t *status = fetch_first(&plan->metrics[position], &why);
    if (!status) {
        problem_set(problem,
                    "--metrics: %s. Give the server's --http-port, which by default answers only "
                    "on its own machine.",
                    why.text);
        return NULL;
    }
    warn_of_few_places(plan, status);
    text_copy_clean(server->key, sizeof server->key, field_text(status, "public_key"));
    text_copy_clean(server->preset, sizeof server->preset, field_text(status, "preset"));
    Monitor *monitor = allocate(1, sizeof *monitor);
    monitor->endpoint = plan->metrics[position];
    monitor->last = status;
    ASSERT(uv_mutex_init(&monitor->lock) == 0 && uv_cond_init(&monitor->wake) == 0);
    return monitor;
}

void monitor_destroy(Monitor *monitor)
{
    json_decref(monitor->last);
    uv_cond_destroy(&monitor->wake);
    uv_mutex_destroy(&monitor->lock);
    free(monitor);
}

static void poll_once(Monitor *monitor)
{
    Problem ignored;
    json_t *status = fetch(&monitor->endpoint, POLL_TIMEOUT, &ignored);
    uv_mutex_lock(&monitor->lock);
    if (status) {
        status_count(monitor->last, status, &monitor->counts);
        json_decref(monitor->last);
        monitor->last = status;
    } else {
        monitor->counts.sums[SUM_FAILED_POLLS]++;
    }
    uv_mutex_unlock(&monitor->lock);
}

/* False if it was told to stop instead. */
static bool wait_for_turn(Monitor *monitor)
{
    Micros now = clock_now();
    Micros turn = now + SECOND - (now + POLL_LEAD - monitor->epoch) % SECOND;
    uv_mutex_lock(&monitor->lock);
    for (; !monitor->stopping && now < turn; now = clock_now())
        uv_cond_timedwait(&monitor->wake, &monitor->lock, (uint64_t)(turn - now) * 1000);
    bool stopping = monitor->stopping;
    uv_mutex_unlock(&monitor->lock);
    return !stopping;
}

static void watch(void *context)
{
    while (wait_for_turn(context))
        poll_once(context);
}

void monitor_start(Monitor *monitor, Micros epoch)
{
    monitor->epoch = epoch;
    ASSERT(uv_thread_create(&monitor->thread, watch, monitor) == 0);
}

void monitor_stop(Monitor *monitor)
{
    uv_mutex_lock(&monitor->lock);
    monitor->stopping = true;
    uv_cond_signal(&monitor->wake);
    uv_mutex_unlock(&monitor->lock);
    uv_thread_join(&monitor->thread);
    poll_once(monitor);
}

void monitor_collect(Monitor *monitor, Counters *counts)
{
    uv_mutex_lock(&monitor->lock);
    counters_merge(counts, &monitor->counts);
    monitor->counts = (Counters){0};
    uv_mutex_unlock(&monitor->lock);
}
