/* The server's log says when it is ready, at which ports and with which key. A taken port is found
 * by letting the server try it, since a port that was checked beforehand could be taken since. */
#include "client/game/platform/local_server.h"

#include "client/game/platform/desktop/child_process.h"
#include "client/game/platform/desktop/platform_state.h"
#include "common/base/text.h"
#include "common/net/local_network.h"

#include <SDL.h>
#include <jansson.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

/* Unlike a flag, a variable is hidden from the other users of the machine. */
#define PASSWORD_VARIABLE "ARCFIRE_PASSWORD="
#define MAPS_FROM_PROGRAMS "../share/arcfire/maps"
#define START_PATIENCE (30 * SECOND)
/* The server says goodbye at once, and then waits only for the answers. */
#define STOP_GRACE (300 * MILLISECOND)

/* After so many ports in a row, the system picks one. */
enum { PORTS_IN_A_ROW = 10, ARGUMENT_SIZE = 16 + PATH_MAX };

struct LocalServer {
    LocalServerKind kind;
    LocalServerState state;
    char name[NAME_SIZE], preset[NAME_SIZE], difficulty[NAME_SIZE];
    char secret[sizeof PASSWORD_VARIABLE + PASSWORD_SIZE];
    Address address; /* the one being tried, and once ready the one that it has */
    int ports_tried;
    Micros deadline;
    ChildProcess process, bots;

    /* From the log. */
    char key[KEY_TEXT_SIZE];
    uint16_t web_port;
    Problem last_error;

    Problem failure;
};

typedef struct Argument {
    char text[ARGUMENT_SIZE];
} Argument;

/* In one word, so that no value can be taken for another flag. */
static Argument flag(const char *name, const char *value)
{
    Argument argument;
    snprintf(argument.text, sizeof argument.text, "--%s=%s", name, value);
    return argument;
}

static Argument number_flag(const char *name, int value)
{
    char text[sizeof "-2147483648"];
    snprintf(text, sizeof text, "%d", value);
    return flag(name, text);
}

/* The packages and the build put them at the same place relative to the programs. Empty if they
 * are not there, since the server would then refuse to start. */
static void find_shipped_maps(char path[PATH_MAX])
{
    char *folder = SDL_GetBasePath();
    snprintf(path, PATH_MAX, "%s" MAPS_FROM_PROGRAMS, folder ? folder : "");
    if (!folder || access(path, R_OK | X_OK) != 0)
        path[0] = '\0';
    SDL_free(folder);
}

static void launch(LocalServer *server)
{
    char ip[ADDRESS_TEXT_SIZE], maps[PATH_MAX];
    ip_format(server->address.ip, ip);
    find_shipped_maps(maps);
    const char *if_hosting = server->kind == LOCAL_SERVER_HOST ? "on" : "off";
    Argument flags[] = {flag("bind", ip),
                        number_flag("port", server->address.port),
                        flag("web", if_hosting),
                        flag("queries", if_hosting),
                        flag("http-port", "0"),
                        flag("log-format", "json"),
                        flag("name", server->name),
                        flag("maps", maps),
                        flag("preset", server->preset),
                        flag("difficulty", server->difficulty)};
    const char *arguments[COUNT_OF(flags) + 2] = {"arcfire-server"};
    size_t count = 1;
    for (size_t i = 0; i < COUNT_OF(flags); i++)
        if (strchr(flags[i].text, '=')[1])
            arguments[count++] = flags[i].text;
    server->ports_tried++;
    server->last_error.text[0] = '\0';
    if (!child_process_start(&server->process, arguments, server->secret, &server->failure))
        server->state = LOCAL_SERVER_FAILED;
}

bool local_server_is_available(void)
{
    return true;
}

LocalServer *local_server_start(Platform *platform, LocalServerDesc desc, Micros now)
{
    LocalServer *server = allocate(1, sizeof *server);
    server->kind = desc.kind;
    server->deadline = now + START_PATIENCE;
    server->address = (Address){IP_V4_LOOPBACK, 0};
    text_copy_clean(server->name, sizeof server->name, desc.name ? desc.name : "");
    text_trim(server->name);
    text_copy(server->preset, sizeof server->preset, desc.preset ? desc.preset : "");
    text_copy(server->difficulty, sizeof server->difficulty,
              desc.difficulty ? desc.difficulty : "");
    snprintf(server->secret, sizeof server->secret, PASSWORD_VARIABLE "%s",
             desc.password ? desc.password : "");
    if (desc.kind == LOCAL_SERVER_SOLO ||
        hosting_options_address(&platform->hosting, &server->address, &server->failure))
        launch(server);
    else
        server->state = LOCAL_SERVER_FAILED;
    return server;
}

/* The bots go last, so that they can answer the server's goodbye. */
static void stop_processes(LocalServer *server)
{
    child_process_stop(&server->process, STOP_GRACE);
    child_process_stop(&server->bots, 0);
}

void local_server_stop(LocalServer *server)
{
    if (!server)
        return;
    stop_processes(server);
    free(server);
}

/* Copies the word that follows `opening`, if the message starts with that. */
static bool word_after(const char *message, const char *opening, char *word, size_t size)
{
    if (strncmp(message, opening, strlen(opening)) != 0)
        return false;
    message += strlen(opening);
    text_copy(word, MIN(strcspn(message, " ") + 1, size), message);
    return true;
}

static bool port_after(const char *message, const char *opening, uint16_t *port)
{
    char address[ADDRESS_TEXT_SIZE];
    Endpoint endpoint;
    Problem ignored;
    if (!word_after(message, opening, address, sizeof address) ||
        !endpoint_parse_server(address, 0, &endpoint, &ignored))
        return false;
    *port = endpoint.port;
    return true;
}

static void read_banner(LocalServer *server, const char *message)
{
    word_after(message, "public key ", server->key, sizeof server->key);
    port_after(message, "listening on TCP ", &server->web_port);
    uint8_t key[KEY_BYTES];
    if (port_after(message, "listening on UDP ", &server->address.port) &&
        key_from_text(server->key, key))
        server->state = LOCAL_SERVER_READY;
}

/* A line that is not JSON comes from an assertion, or from the system's loader. */
static void on_server_line(void *context, const char *line)
{
    LocalServer *server = context;
    json_t *entry = json_loads(line, 0, NULL);
    const char *level = "error", *message = line;
    json_unpack(entry, "{s:s, s:s}", "level", &level, "message", &message);
    log_write(LOG_DEBUG, "server: %s", message);
    if (strcmp(level, "error") == 0)
        text_copy_clean(server->last_error.text, sizeof server->last_error.text, message);
    else if (server->state == LOCAL_SERVER_STARTING)
        read_banner(server, message);
    json_decref(entry);
}

static void on_bots_line(void *context, const char *line)
{
    (void)context;
    log_write(LOG_DEBUG, "%s", line);
}

static bool try_next_port(LocalServer *server)
{
    uint16_t *port = &server->address.port;
    if (server->state != LOCAL_SERVER_STARTING || *port == 0 ||
        !strstr(server->last_error.text, "the port is in use"))
        return false;
    *port = server->ports_tried < PORTS_IN_A_ROW && *port < UINT16_MAX ? *port + 1 : 0;
    launch(server);
    return true;
}

static void fail(LocalServer *server, const char *cause)
{
    problem_set(&server->failure, "The server %s: %s.",
                server->state == LOCAL_SERVER_READY ? "has stopped" : "could not start", cause);
    server->state = LOCAL_SERVER_FAILED;
    stop_processes(server);
}

static void explain_end(LocalServer *server)
{
    int status = server->process.status;
    Problem cause = server->last_error;
    if (cause.text[0]) {
        fail(server, cause.text);
        return;
    }
    if (WIFSIGNALED(status))
        problem_set(&cause, "it was ended by signal %d (%s)", WTERMSIG(status),
                    strsignal(WTERMSIG(status)));
    else if (WEXITSTATUS(status) == EXIT_OK)
        problem_set(&cause, "another program told it to stop");
    else
        problem_set(&cause, "it ended with code %d", WEXITSTATUS(status));
    fail(server, cause.text);
}

LocalServerState local_server_poll(LocalServer *server, Micros now, Problem *problem)
{
    if (server->state != LOCAL_SERVER_FAILED) {
        child_process_poll(&server->bots, on_bots_line, NULL);
        if (!child_process_poll(&server->process, on_server_line, server)) {
            if (!try_next_port(server))
                explain_end(server);
        } else if (server->state == LOCAL_SERVER_STARTING && now >= server->deadline) {
            fail(server, "it was not ready within half a minute");
        }
    }
    if (server->state == LOCAL_SERVER_FAILED)
        *problem = server->failure;
    return server->state;
}

LocalServerInfo local_server_info(const LocalServer *server)
{
    IpAddress ip = server->address.ip;
    LocalServerInfo info = {
        .endpoint = {.port = server->address.port, .scheme = SCHEME_UDP},
        .invite = {.server.port = server->address.port, .web_port = server->web_port},
    };
    ASSERT(key_from_text(server->key, info.key));
    ip_format(ip_reachable(ip), info.endpoint.host);
    ip_format(ip_is_any(ip) ? local_network_ip() : ip, info.invite.server.host);
    return info;
}

bool local_server_add_bots(LocalServer *server, const char *room, int count, Problem *problem)
{
    ASSERT(count >= 0 && count <= LOCAL_SERVER_MAX_BOTS);
    if (server->state != LOCAL_SERVER_READY)
        return problem_set(problem, "The bots cannot join, because the server is not running.");
    child_process_stop(&server->bots, STOP_GRACE);
    if (count == 0)
        return true;
    char address[ADDRESS_TEXT_SIZE];
    address_format((Address){ip_reachable(server->address.ip), server->address.port}, address);
    Argument flags[] = {number_flag("bots", count), flag("room", room),
                        flag("server-key", server->key)};
    const char *arguments[] = {"arcfire-bots",
                               address,
                               "--behavior=play",
                               "--quiet",
                               "--names=Pip (bot),Juno (bot),Moss (bot)",
                               flags[0].text,
                               flags[1].text,
                               flags[2].text,
                               NULL};
    return child_process_start(&server->bots, arguments, server->secret, problem);
}
