#include "common/http/upgrade_call.h"

#include "common/http/upgrade.h"

#include <errno.h>
#include <event2/bufferevent.h>
#include <event2/event.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

enum { MAX_HEADER_BYTES = 16 << 10, STATUS_SWITCHING = 101, STATUS_FIRST_FINAL = 200 };

struct UpgradeCall {
    struct event_base *base;
    struct evhttp_connection *connection;
    char accept[WEBSOCKET_ACCEPT_SIZE];
    bool connected;
    UpgradeResult result;
};

static void fail_to_connect(UpgradeCall *call, int error)
{
    call->result = (UpgradeResult){.state = UPGRADE_NO_CONNECTION, .error = error};
}

/* Ends a refusal at its headers, so that no body is waited for or stored. */
static int on_headers(struct evhttp_request *request, void *context)
{
    UpgradeCall *call = context;
    int status = evhttp_request_get_response_code(request);
    if (status < STATUS_FIRST_FINAL)
        return 0;
    call->result = (UpgradeResult){.state = UPGRADE_DECLINED, .status = status};
    return -1;
}

static bool is_accepted(const UpgradeCall *call, struct evhttp_request *request)
{
    const struct evkeyvalq *headers = evhttp_request_get_input_headers(request);
    const char *upgrade = evhttp_find_header(headers, "Upgrade");
    const char *accept = evhttp_find_header(headers, "Sec-WebSocket-Accept");
    return upgrade && strcasecmp(upgrade, "websocket") == 0 && accept &&
           strcmp(accept, call->accept) == 0;
}

static void on_answer(struct evhttp_request *request, void *context)
{
    UpgradeCall *call = context;
    int status = request ? evhttp_request_get_response_code(request) : 0;
    if (call->result.state != UPGRADE_PENDING)
        return;
    if (!call->connected) {
        /* connect() failed at once, and libevent keeps no errno. The cause is nearly always that
         * this machine has no network of that family. */
        fail_to_connect(call, ENETUNREACH);
    } else if (status == 0) {
        call->result.state = UPGRADE_NOT_HTTP;
    } else if (status != STATUS_SWITCHING) {
        call->result = (UpgradeResult){.state = UPGRADE_DECLINED, .status = status};
    } else if (!is_accepted(call, request)) {
        call->result.state = UPGRADE_BAD_ACCEPT;
    } else {
        call->result =
            (UpgradeResult){UPGRADE_DONE, .socket = upgrade_take_socket(call->connection)};
        if (call->result.socket < 0)
            fail_to_connect(call, EMFILE);
    }
}

/* libevent ends the process if it cannot open its pipe. Sets errno. */
static bool has_spare_files(void)
{
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0)
        return false;
    int third = fcntl(ends[0], F_DUPFD_CLOEXEC, 0);
    close(ends[0]);
    close(ends[1]);
    return third >= 0 && close(third) == 0;
}

/* epoll would cost another descriptor, to watch a single socket. */
static struct event_base *create_base(void)
{
    struct event_config *config = event_config_new();
    ASSERT(config);
    event_config_avoid_method(config, "epoll");
    event_config_set_flag(config, EVENT_BASE_FLAG_NOLOCK | EVENT_BASE_FLAG_IGNORE_ENV);
    struct event_base *base = event_base_new_with_config(config);
    event_config_free(config);
    ASSERT(base);
    return base;
}

static struct evhttp_request *describe(UpgradeCall *call, const char *authority)
{
    char key[WEBSOCKET_KEY_SIZE];
    upgrade_new_key(key);
    ASSERT(upgrade_accept_key(key, call->accept));
    struct evhttp_request *request = evhttp_request_new(on_answer, call);
    ASSERT(request);
    evhttp_request_set_header_cb(request, on_headers);
    struct evkeyvalq *headers = evhttp_request_get_output_headers(request);
    evhttp_add_header(headers, "Host", authority);
    evhttp_add_header(headers, "Connection", "Upgrade");
    evhttp_add_header(headers, "Upgrade", "websocket");
    evhttp_add_header(headers, "Sec-WebSocket-Version", WEBSOCKET_VERSION);
    evhttp_add_header(headers, "Sec-WebSocket-Key", key);
    return request;
}

UpgradeCall *upgrade_call_start(const UpgradeRequest *request)
{
    UpgradeCall *call = allocate(1, sizeof *call);
    if (!has_spare_files()) {
        fail_to_connect(call, errno);
        return call;
    }
    /* Given a number and not a name, libevent looks nothing up. */
    char ip[ADDRESS_TEXT_SIZE];
    ip_format(request->address.ip, ip);
    call->base = create_base();
    call->connection = evhttp_connection_base_new(call->base, NULL, ip, request->address.port);
    ASSERT(call->connection);
    evhttp_connection_set_max_headers_size(call->connection, MAX_HEADER_BYTES);
    if (evhttp_make_request(call->connection, describe(call, request->authority), EVHTTP_REQ_GET,
                            request->path) != 0)
        fail_to_connect(call, ENETUNREACH);
    return call;
}

void upgrade_call_destroy(UpgradeCall *call)
{
    if (call && call->base) {
        evhttp_connection_free(call->connection);
        event_base_free(call->base);
    }
    free(call);
}

/* libevent does not say why a connection failed, so the socket is asked before libevent sees it. */
static void check_connection(UpgradeCall *call)
{
    struct pollfd watched = {
        .fd = bufferevent_getfd(evhttp_connection_get_bufferevent(call->connection)),
        .events = POLLOUT};
    if (poll(&watched, 1, 0) <= 0)
        return;
    int error = 0;
    getsockopt(watched.fd, SOL_SOCKET, SO_ERROR, &error, &(socklen_t){sizeof error});
    if (error == ECONNRESET || error == EPIPE)
        call->result.state = UPGRADE_NOT_HTTP;
    else if (error)
        fail_to_connect(call, error);
    call->connected = !error;
}

/* libevent writes without MSG_NOSIGNAL, so the signal is held back and then discarded. */
static void run_libevent(UpgradeCall *call)
{
    sigset_t broken_pipe, before;
    sigemptyset(&broken_pipe);
    sigaddset(&broken_pipe, SIGPIPE);
    pthread_sigmask(SIG_BLOCK, &broken_pipe, &before);
    event_base_loop(call->base, EVLOOP_NONBLOCK);
    sigtimedwait(&broken_pipe, NULL, &(struct timespec){0});
    pthread_sigmask(SIG_SETMASK, &before, NULL);
}

UpgradeResult upgrade_call_poll(UpgradeCall *call)
{
    if (call->result.state == UPGRADE_PENDING && !call->connected)
        check_connection(call);
    if (call->result.state == UPGRADE_PENDING && call->connected)
        run_libevent(call);
    return call->result;
}
