/* Health when the loop has stopped but the process lives, and the tick times that are reported. */
#include "server/app/agones/agones.h"
#include "server/app/http/routes.h"
#include "server/app/loop.h"
#include "tests/support/test.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

static Config config;
static ServerHost host;
static EventLoop loop;

static int open_idle_loop(void **state)
{
    (void)state;
    Problem problem;
    static char *argv[] = {"arcfire-server", "--bind", "127.0.0.1", "--port", "0"};
    assert_true(config_read(&config, COUNT_OF(argv), argv, NULL, &problem));
    assert_int_equal(server_host_open(&host, &config, &problem), EXIT_OK);
    assert_true(loop_open(&loop, &host, &problem));
    return 0;
}

static int close_loop(void **state)
{
    (void)state;
    loop_close(&loop);
    server_host_close(&host);
    return 0;
}

TEST(health_fails_while_the_loop_does_not_turn)
{
    static RouteContext routes = {.config = &config, .main_thread = &loop.main_thread};
    json_t *body = json_object();
    HttpReply reply = routes_handle(&routes, &(HttpRequest){.path = "/healthz", .body = body});
    assert_int_equal(reply.status, 503);
    /* The call was withdrawn, so this does not write to a stack frame that has gone. */
    assert_null(loop.main_thread.waiting);
    free(reply.text);
    json_decref(body);
}

static atomic_int looks, signs_of_health;

static HttpReply act_as_sidecar(void *context, const HttpRequest *request)
{
    (void)context;
    looks += strcmp(request->path, "/gameserver") == 0;
    signs_of_health += strcmp(request->path, "/health") == 0;
    return http_reply_json(STATUS_OK, json_pack("{s{ss}}", "status", "state", "Ready"));
}

TEST(agones_hears_of_health_only_while_the_loop_turns)
{
    signal(SIGPIPE, SIG_IGN);
    HttpListener *sidecar = NULL;
    for (config.agones_port = 19000; !sidecar && config.agones_port < 19100;)
        sidecar =
            http_listen((Address){IP_V4_LOOPBACK, ++config.agones_port}, act_as_sidecar, NULL);
    assert_non_null(sidecar);
    Agones *agones = agones_start(&config, &loop.main_thread);
    /* By the third look, each thread has given up on the loop at least once. */
    for (int i = 0; i < 3000 && looks < 3; i++)
        uv_sleep(10);
    assert_true(looks >= 3);
    assert_int_equal(signs_of_health, 0);

    for (int i = 0; i < 3000 && signs_of_health == 0; i++) {
        uv_run(&loop.uv, UV_RUN_NOWAIT);
        uv_sleep(10);
    }
    assert_true(signs_of_health > 0);
    main_thread_close(&loop.main_thread);
    agones_stop(agones);
    http_listener_destroy(sidecar);
}

TEST(a_ticks_time_is_all_the_work_of_one_sixtieth_of_a_second)
{
    TickTimes times = {0};
    const Micros spent[PHASE_COUNT] = {[PHASE_SEND] = 400, [PHASE_TOTAL] = 1500};
    Micros now = 100 * SECOND + 1;
    for (int tick = 0; tick <= 2 * TICK_HZ; tick++)
        for (Micros slice = 0; slice < 4; slice++)
            tick_times_add(&times, spent, now + ticks_to_micros(tick) + slice * 4 * MILLISECOND);
    assert_int_equal(times.count, 2 * TICK_HZ);
    assert_int_equal(times.phases[PHASE_SEND].sum, 2 * TICK_HZ * 1600);
    for (int i = 0; i < TICK_TIME_BOUNDS; i++)
        assert_int_equal(times.phases[PHASE_TOTAL].within[i],
                         tick_time_bounds[i] >= 6000 ? times.count : 0);
    assert_int_equal(tick_times_recent(&times, now + 2 * SECOND).mean, 6000);
    assert_int_equal(tick_times_recent(&times, now + 9 * SECOND).max, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(health_fails_while_the_loop_does_not_turn, open_idle_loop,
                                        close_loop),
        cmocka_unit_test_setup_teardown(agones_hears_of_health_only_while_the_loop_turns,
                                        open_idle_loop, close_loop),
        cmocka_unit_test(a_ticks_time_is_all_the_work_of_one_sixtieth_of_a_second),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
