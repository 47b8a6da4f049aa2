/* The real server and bots, started as the window starts them. */
#include "client/core/server_connection.h"
#include "client/game/platform/desktop/platform_state.h"
#include "client/game/platform/local_server.h"
#include "common/base/clock.h"
#include "common/net/client/link.h"
#include "tests/support/test.h"

#include <SDL.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

/* Takes the step until the condition holds, and fails the test if that takes a minute. */
#define UNTIL(condition, step)                                         \
    for (Micros began = clock_now(); !(condition); pause_since(began)) \
    step

static const LocalServerDesc solo = {.kind = LOCAL_SERVER_SOLO}, host = {.kind = LOCAL_SERVER_HOST};

static Platform platform;
static LocalServer *server;
static ServerConnection connection;
static Problem problem;

static void pause_since(Micros began)
{
    assert_true(clock_now() - began < 60 * SECOND);
    SDL_Delay(2);
}

static void assert_mentions(const char *text, const char *part)
{
    if (!strstr(text, part))
        fail_msg("\"%s\" lacks \"%s\"", text, part);
}

static void link_program(const char *name)
{
    char path[PATH_MAX];
    snprintf(path, sizeof path, PROGRAMS "/%s", name);
    unlink(name);
    assert_int_equal(symlink(path, name), 0);
}

static void replace_server(const char *script)
{
    unlink("arcfire-server");
    FILE *file = fopen("arcfire-server", "wx");
    fputs(script, file);
    fclose(file);
    chmod("arcfire-server", 0700);
}

static bool has_children(void)
{
    return waitid(P_ALL, 0, &(siginfo_t){0}, WEXITED | WNOHANG | WNOWAIT) == 0;
}

static int set_up(__attribute__((unused)) void **state)
{
    platform = (Platform){.hosting = {"127.0.0.1"}};
    link_program("arcfire-server");
    link_program("arcfire-bots");
    return 0;
}

static void stop(void)
{
    server_connection_close(&connection, clock_now());
    connection = (ServerConnection){0};
    local_server_stop(server);
    server = NULL;
}

/* Every test checks that no process is left, running or unreaped. */
static int tear_down(__attribute__((unused)) void **state)
{
    stop();
    return has_children();
}

/* The module's clock stands still, so a slow machine cannot make it give up. */
static LocalServerState poll_server(void)
{
    return local_server_poll(server, 0, &problem);
}

static LocalServerState start(LocalServerDesc desc)
{
    server = local_server_start(&platform, desc, 0);
    UNTIL(poll_server() != LOCAL_SERVER_STARTING, continue);
    return poll_server();
}

static LocalServerInfo start_ready(LocalServerDesc desc)
{
    if (start(desc) != LOCAL_SERVER_READY)
        fail_msg("%s", problem.text);
    return local_server_info(server);
}

static void ignore_event(void *context, const Event *event)
{
    (void)context, (void)event;
}

static void play_frame(void)
{
    if (server)
        poll_server();
    server_connection_receive(&connection, clock_now());
    server_connection_update(&connection, &CONTROLS_IDLE, clock_now());
}

static const RoomState *join(LocalServerInfo info, const char *room)
{
    ClientLinkDesc desc = {.kind = LINK_UDP, .server.port = info.endpoint.port};
    assert_true(ip_parse(info.endpoint.host, &desc.server.ip));
    assert_true(client_link_open(&desc, &connection.link, &problem));
    ClientDesc client = {
        .listener = {NULL, ignore_event}, .name = "Ada", .room = room, .server_key = info.key};
    server_connection_join(&connection, client, clock_now());
    UNTIL(client_status(connection.client)->phase == CLIENT_PLAYING, play_frame());
    return client_room(connection.client);
}

static int members_named(const RoomState *room, const char *part)
{
    int count = 0;
    for (uint32_t i = 0; i < room->member_slots; i++)
        count += room_state_member(room, i) && strstr(room->members[i].name, part);
    return count;
}

/* Gives -1 if the port is taken. A port of 0 is replaced by the system's choice. */
static int occupy(int type, uint16_t *port)
{
    struct sockaddr_storage address;
    socklen_t size = address_to_socket((Address){IP_V4_LOOPBACK, *port}, &address);
    int held = socket(AF_INET, type, 0);
    if (bind(held, (struct sockaddr *)&address, size) != 0 ||
        (type == SOCK_STREAM && listen(held, 1) != 0)) {
        close(held);
        return -1;
    }
    getsockname(held, (struct sockaddr *)&address, &size);
    *port = address_from_socket((struct sockaddr *)&address).port;
    return held;
}

static bool is_free(int type, uint16_t port)
{
    int held = occupy(type, &port);
    return held >= 0 && close(held) == 0;
}

/* Makes Host's usual port the first of a dozen free ones, below those that the system hands out. */
static uint16_t choose_usual_port(void)
{
    uint16_t first = (uint16_t)(12000 + getpid() % 500 * 16);
    for (uint16_t port = first; port < first + 12; port++)
        if (!is_free(SOCK_DGRAM, port) || !is_free(SOCK_STREAM, port))
            first = port + 1;
    snprintf(platform.hosting.bind, sizeof platform.hosting.bind, "127.0.0.1:%u", first);
    return first;
}

static pid_t only_child(void)
{
    char path[64], text[64] = "";
    snprintf(path, sizeof path, "/proc/self/task/%d/children", getpid());
    FILE *file = fopen(path, "r");
    if (!file)
        skip();
    assert_non_null(fgets(text, sizeof text, file));
    fclose(file);
    return (pid_t)strtol(text, NULL, 10);
}

TEST(solo_is_joined_on_loopback_with_its_key_and_has_no_page)
{
    LocalServerInfo info = start_ready(
        (LocalServerDesc){.kind = LOCAL_SERVER_SOLO, .name = "--help", .preset = "classic"});
    assert_string_equal(info.endpoint.host, "127.0.0.1");
    assert_int_not_equal(info.endpoint.port, DEFAULT_PORT);
    assert_int_equal(info.invite.web_port, 0);
    assert_int_equal(reach_of_host(info.invite.server.host), REACH_THIS_COMPUTER);
    assert_string_equal(join(info, "")->server, "--help");
}

TEST(a_long_name_is_cut_between_characters)
{
    LocalServerDesc desc = {.name = " 日本語日本語日本語日本語日本語日本語's game"};
    assert_string_equal(join(start_ready(desc), "")->server, "日本語日本語日本語日本語日本語");
}

TEST(host_takes_the_usual_port_and_frees_it_for_the_next_time)
{
    uint16_t usual = choose_usual_port();
    for (int time = 0; time < 2; time++) {
        LocalServerInfo info = start_ready(host);
        assert_int_equal(info.endpoint.port, usual);
        assert_int_equal(info.invite.web_port, usual);
        assert_false(is_free(SOCK_STREAM, usual));
        stop();
    }
}

TEST(host_moves_past_a_taken_udp_port_and_a_taken_tcp_port)
{
    uint16_t usual = choose_usual_port();
    int udp = occupy(SOCK_DGRAM, &usual), tcp = occupy(SOCK_STREAM, &(uint16_t){usual + 1});
    LocalServerInfo info = start_ready(host);
    assert_int_equal(info.endpoint.port, usual + 2);
    assert_int_equal(info.invite.web_port, usual + 2);
    join(info, "");
    close(udp);
    close(tcp);
}

TEST(host_lets_the_system_pick_when_ten_ports_in_a_row_are_taken)
{
    uint16_t usual = choose_usual_port();
    int held[10];
    for (int i = 0; i < 10; i++)
        held[i] = occupy(SOCK_DGRAM, &(uint16_t){(uint16_t)(usual + i)});
    LocalServerInfo info = start_ready(host);
    assert_not_in_range(info.endpoint.port, usual, usual + 10);
    join(info, "");
    for (int i = 0; i < 10; i++)
        close(held[i]);
}

TEST(the_users_own_server_settings_are_ignored)
{
    static const char *const settings[][2] = {{"ARCFIRE_CONFIG", "missing.ini"},
                                              {"ARCFIRE_PASSWORD", "secret"},
                                              {"ARCFIRE_LOG_LEVEL", "off"},
                                              {"ARCFIRE_BOTS", "many"},
                                              {"AGONES_SDK_HTTP_PORT", "none"}};
    for (size_t i = 0; i < COUNT_OF(settings); i++)
        setenv(settings[i][0], settings[i][1], true);
    const RoomState *room = join(start_ready(solo), "den");
    assert_true(local_server_add_bots(server, "den", 1, &problem));
    UNTIL(members_named(room, "(bot)") == 1, play_frame());
    for (size_t i = 0; i < COUNT_OF(settings); i++)
        unsetenv(settings[i][0]);
}

TEST(bots_join_the_room_by_name_and_can_be_sent_away)
{
    const RoomState *room = join(start_ready(solo), "-屋根裏 1");
    assert_true(local_server_add_bots(server, room->name, 3, &problem));
    UNTIL(members_named(room, "(bot)") == 3, play_frame());
    assert_int_equal(members_named(room, "Juno"), 1);
    assert_true(local_server_add_bots(server, room->name, 0, &problem));
    UNTIL(members_named(room, "(bot)") == 0, play_frame());
}

TEST(a_missing_program_names_its_package)
{
    unlink("arcfire-bots");
    start_ready(solo);
    assert_false(local_server_add_bots(server, "den", 1, &problem));
    assert_mentions(problem.text, "arcfire-bots is missing. Install the arcfire-server package");
    assert_int_equal(poll_server(), LOCAL_SERVER_READY);
    stop();

    unlink("arcfire-server");
    assert_int_equal(start(solo), LOCAL_SERVER_FAILED);
    assert_mentions(problem.text, "arcfire-server is missing. Install the arcfire-server package");
}

TEST(a_failure_to_start_gives_the_servers_own_words)
{
    assert_int_equal(start((LocalServerDesc){.preset = "chess"}), LOCAL_SERVER_FAILED);
    assert_mentions(problem.text, "could not start: --preset");
    stop();

    replace_server("#!/bin/sh\necho 'libenet.so.7: no such file' >&2\nexit 127\n");
    assert_int_equal(start(solo), LOCAL_SERVER_FAILED);
    assert_string_equal(problem.text, "The server could not start: libenet.so.7: no such file.");
    stop();

    replace_server("not a program");
    assert_int_equal(start(solo), LOCAL_SERVER_FAILED);
    assert_mentions(problem.text, "install it again");
}

TEST(a_bad_address_for_host_is_refused)
{
    platform.hosting = (HostingOptions){"everywhere"};
    assert_int_equal(start(host), LOCAL_SERVER_FAILED);
    assert_mentions(problem.text, "--host-bind is not an IPv4 address");
}

TEST(a_server_that_is_never_ready_is_given_up_and_killed)
{
    unlink("deaf");
    replace_server("#!/bin/sh\ntrap '' TERM\n: >deaf\nexec sleep 100\n");
    server = local_server_start(&platform, solo, 0);
    UNTIL(access("deaf", F_OK) == 0, continue);
    assert_int_equal(local_server_poll(server, 29 * SECOND, &problem), LOCAL_SERVER_STARTING);
    assert_int_equal(local_server_poll(server, 30 * SECOND, &problem), LOCAL_SERVER_FAILED);
    assert_mentions(problem.text, "not ready");
    assert_false(has_children());
}

TEST(a_server_that_dies_is_reported_and_takes_its_bots_along)
{
    start_ready(solo);
    pid_t pid = only_child();
    assert_true(local_server_add_bots(server, "den", 2, &problem));
    kill(pid, SIGKILL);
    UNTIL(poll_server() == LOCAL_SERVER_FAILED, continue);
    assert_mentions(problem.text, "The server has stopped: it was ended by signal 9");
    assert_false(has_children());
}

TEST(guests_are_told_when_the_server_is_stopped)
{
    join(start_ready(solo), "");
    local_server_stop(server);
    server = NULL;
    UNTIL(client_status(connection.client)->phase != CLIENT_PLAYING, play_frame());
    assert_int_equal(client_status(connection.client)->reason, REASON_SHUTDOWN);
}

TEST(the_server_inherits_no_descriptor)
{
    int ends[2];
    assert_int_equal(pipe2(ends, O_NONBLOCK), 0);
    start_ready(solo);
    close(ends[1]);
    char byte;
    /* It is the end of the file only if nobody else holds the other end. */
    assert_int_equal(read(ends[0], &byte, 1), 0);
    close(ends[0]);
}

/* Stands for a window that is killed, with SIGTERM and SIGCHLD as unhelpful as they can be left. */
static int be_killed_window(bool waits)
{
    signal(SIGTERM, SIG_IGN);
    signal(SIGCHLD, SIG_IGN);
    if (waits) {
        const RoomState *room = join(start_ready(solo), "den");
        assert_true(local_server_add_bots(server, "den", 1, &problem));
        UNTIL(members_named(room, "(bot)") == 1, play_frame());
    } else {
        server = local_server_start(&platform, solo, 0);
    }
    return raise(SIGKILL);
}

/* The window is run through a link in another folder, and its orphans are given to this process. */
static int count_orphans_of_killed_window(const char *when)
{
    mkdir("elsewhere", 0700);
    unlink("elsewhere/window");
    assert_int_equal(symlink("../local_server_test", "elsewhere/window"), 0);
    assert_int_equal(prctl(PR_SET_CHILD_SUBREAPER, 1), 0);
    pid_t window = fork();
    if (window == 0)
        _exit(chdir("elsewhere") || execl("./window", "./window", when, NULL));
    int status, orphans = 0;
    assert_int_equal(waitpid(window, &status, 0), window);
    assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
    UNTIL(!has_children(), orphans += waitpid(-1, NULL, WNOHANG) > 0);
    return orphans;
}

TEST(a_killed_window_leaves_no_process)
{
    assert_int_equal(count_orphans_of_killed_window("playing"), 2);
    for (int time = 0; time < 10; time++)
        assert_in_range(count_orphans_of_killed_window("starting"), 0, 1);
}

/* No test listens there, since that would open a port to the network. */
TEST(host_is_for_every_address_unless_told_otherwise)
{
    Address address;
    assert_true(hosting_options_address(&(HostingOptions){""}, &address, &problem));
    assert_true(ip_is_any(address.ip));
    assert_int_equal(address.port, DEFAULT_PORT);
}

int main(int argc, char **argv)
{
    if (argc > 1)
        return be_killed_window(strcmp(argv[1], "playing") == 0);
    char *folder = SDL_GetBasePath();
    ASSERT(chdir(folder) == 0);
    SDL_free(folder);
#define CASE(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)
    const struct CMUnitTest tests[] = {
        CASE(solo_is_joined_on_loopback_with_its_key_and_has_no_page),
        CASE(a_long_name_is_cut_between_characters),
        CASE(host_takes_the_usual_port_and_frees_it_for_the_next_time),
        CASE(host_moves_past_a_taken_udp_port_and_a_taken_tcp_port),
        CASE(host_lets_the_system_pick_when_ten_ports_in_a_row_are_taken),
        CASE(the_users_own_server_settings_are_ignored),
        CASE(bots_join_the_room_by_name_and_can_be_sent_away),
        CASE(a_missing_program_names_its_package),
        CASE(a_failure_to_start_gives_the_servers_own_words),
        CASE(a_bad_address_for_host_is_refused),
        CASE(a_server_that_is_never_ready_is_given_up_and_killed),
        CASE(a_server_that_dies_is_reported_and_takes_its_bots_along),
        CASE(guests_are_told_when_the_server_is_stopped),
        CASE(the_server_inherits_no_descriptor),
        CASE(a_killed_window_leaves_no_process),
        CASE(host_is_for_every_address_unless_told_otherwise),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
