/* A server that has warmed up calls no allocator, in our code or in a library's. Its bots are real
 * ones, on real sockets, and take turns with it on one thread. */
#include "client/bots/ai/brain.h"
#include "client/bots/load/worker.h"
#include "common/base/clock.h"
#include "common/base/log.h"
#include "server/app/host/server_host.h"
#include "tests/support/test.h"

#include <stdlib.h>
#include <unistd.h>

enum { BOTS = 48, WARM_UP_TICKS = 2 * TICK_HZ, COUNTED_TICKS = 5 * TICK_HZ };

/* The compiler assumes that the allocator changes none of the program's variables. */
static _Thread_local volatile uint64_t calls;

#ifdef __SANITIZE_ADDRESS__
void count_for_sanitizer(const volatile void *memory,
                         size_t size) __asm__("__sanitizer_malloc_hook");
void count_for_sanitizer(const volatile void *memory, size_t size)
{
    (void)memory, (void)size;
    calls++;
}
#else
/* A program's own malloc takes the place of the C library's, for its libraries too. */
#define COUNTED(name, parameters, arguments)                              \
    void *real_##name parameters __asm__("__libc_" #name);                \
    __attribute__((used)) void *counted_##name parameters __asm__(#name); \
    void *counted_##name parameters                                       \
    {                                                                     \
        calls++;                                                          \
        return real_##name arguments;                                     \
    }
COUNTED(malloc, (size_t size), (size))
COUNTED(calloc, (size_t items, size_t size), (items, size))
COUNTED(realloc, (void *memory, size_t size), (memory, size))
#endif

static Config config;
static ServerHost host;

/* Gives the calls that the server made. */
static uint64_t play(Worker *worker, uint64_t ticks)
{
    const ServerStats *stats = server_stats(host.server);
    uint64_t made = 0, until = stats->ticks + ticks * BOTS / (uint64_t)config.server.room.size;
    for (Micros give_up = clock_now() + 60 * SECOND; stats->ticks < until; usleep(500)) {
        assert_true(clock_now() < give_up);
        worker_advance(worker);
        uint64_t before = calls;
        server_host_work(&host, true);
        made += calls - before;
    }
    return made;
}

TEST(the_tick_allocates_nothing_after_warm_up)
{
    Problem problem;
    char *argv[] = {"arcfire-server", "--bind", "127.0.0.1", "--port", "0", "--preset", "bench"};
    assert_true(config_read(&config, COUNT_OF(argv), argv, NULL, &problem));
    config.server.identity = key_pair_new();
    log_set_level(LOG_WARNING);
    assert_int_equal(server_host_open(&host, &config, &problem), EXIT_OK);

    static Plan plan = {.bots = BOTS,
                        .threads = 1,
                        .groups = {{.behavior = BEHAVIOR_BENCH, .prefix = "bot"}},
                        .group_count = 1,
                        .target_count = 1};
    plan.targets[0].link.server = udp_server_address(host.udp);
    Worker *worker = worker_create(&plan, 0, &problem);
    assert_non_null(worker);
    worker_begin(worker, clock_now());
    worker_call(worker, BOTS, &(Headcount){0});

    uint64_t joining = 0;
    for (int i = 0; i < 30 && server_players(host.server) < BOTS; i++)
        joining += play(worker, TICK_HZ);
    assert_true(joining > 0); /* so the count works */
    play(worker, WARM_UP_TICKS);
    uint64_t shots = server_usage(host.server).shots_fired;
    assert_int_equal(play(worker, COUNTED_TICKS), 0);
    assert_int_equal(server_players(host.server), BOTS);
    assert_true(server_usage(host.server).shots_fired > shots + BOTS);
    worker_destroy(worker);
    server_host_close(&host);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_tick_allocates_nothing_after_warm_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
