#include "common/net/websocket/ws_client_dialer.h"

#include "common/http/upgrade_call.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define NEXT_ADDRESS_AFTER (250 * MILLISECOND)
#define NEXT_ROUND_AFTER SECOND
/* Just before a client gives up on a dial. */
#define REPORT_SILENCE_AFTER (4500 * MILLISECOND)

enum { STATUS_TOO_MANY = 429, STATUS_UNAVAILABLE = 503 };

struct WsDialer {
    const ClientLinkDesc *desc;
    Micros next_start, report_at;

    /* Of this round. */
    AddressList addresses;
    UpgradeCall *calls[2 * ADDRESSES_PER_FAMILY]; /* NULL before its start and after its end */
    size_t started, failed;

    UpgradeResult furthest; /* the failure that says most, or UPGRADE_PENDING if there is none */
};

WsDialer *ws_dialer_create(const ClientLinkDesc *desc, Micros wait, Micros now)
{
    WsDialer *dialer = allocate(1, sizeof *dialer);
    *dialer =
        (WsDialer){.desc = desc, .next_start = now + wait, .report_at = now + REPORT_SILENCE_AFTER};
    return dialer;
}

void ws_dialer_destroy(WsDialer *dialer)
{
    for (size_t i = 0; dialer && i < dialer->started; i++)
        upgrade_call_destroy(dialer->calls[i]);
    free(dialer);
}

static void explain_error(int error, uint16_t port, Problem *problem)
{
    if (error == ECONNREFUSED)
        problem_set(problem,
                    "The connection to TCP port %u was refused. Check the address, and that the "
                    "server runs with --web and has that port published.",
                    port);
    else if (error == EMFILE || error == ENFILE)
        problem_set(problem, "Too many files are open. Raise the limit with `ulimit -n`.");
    else
        problem_set(problem,
                    "The server cannot be reached (%s). Check the address, and that this machine "
                    "has a network of that kind, IPv4 or IPv6.",
                    strerror(error));
}

static void explain_status(int status, Problem *problem)
{
    if (status == STATUS_TOO_MANY || status == STATUS_UNAVAILABLE)
        problem_set(problem,
                    "The server takes no more connections just now (HTTP %d). Try again later.",
                    status);
    else
        problem_set(problem,
                    "The answer was HTTP %d, not a WebSocket. Check that the port and the path "
                    "lead to a server's --web port, and that any proxy passes upgrades on.",
                    status);
}

static void explain(const WsDialer *dialer, UpgradeResult result)
{
    Problem *problem = dialer->desc->failure;
    uint16_t port = dialer->desc->server.port;
    if (!problem)
        return;
    if (result.state == UPGRADE_PENDING)
        problem_set(problem,
                    "No answer from the server. Check the address, and that the server runs with "
                    "--web and has TCP port %u published and open.",
                    port);
    else if (result.state == UPGRADE_NO_CONNECTION)
        explain_error(result.error, port, problem);
    else if (result.state == UPGRADE_DECLINED)
        explain_status(result.status, problem);
    else if (result.state == UPGRADE_NOT_HTTP)
        problem_set(problem,
                    "TCP port %u hung up, or does not speak plain HTTP. Check that it is the --web "
                    "port of a server, or try again later.",
                    port);
    else
        problem_set(problem, "The answer to the WebSocket upgrade was wrong. Check that the "
                             "address is a server's --web port, and that no proxy alters it.");
}

static void start_next(WsDialer *dialer, Micros now)
{
    const ClientLinkDesc *desc = dialer->desc;
    Problem ignored;
    if (dialer->started == 0 &&
        (!desc->resolver ||
         resolver_poll(desc->resolver, &dialer->addresses, &ignored) != RESOLVER_FOUND))
        dialer->addresses = (AddressList){{desc->server}, 1};

    Address address = dialer->addresses.items[dialer->started];
    char authority[ENDPOINT_TEXT_SIZE];
    endpoint_format_authority(desc->endpoint, authority);
    dialer->calls[dialer->started++] = upgrade_call_start(&(UpgradeRequest){
        .address = {ip_reachable(address.ip), address.port},
        .authority = authority,
        .path = desc->endpoint->path[0] ? desc->endpoint->path : "/",
    });
    dialer->next_start = now + NEXT_ADDRESS_AFTER;
}

static void look_up_again(const WsDialer *dialer, Micros now)
{
    if (dialer->desc->resolver)
        resolver_refresh(dialer->desc->resolver, now);
}

static void note_failure(WsDialer *dialer, UpgradeResult result, Micros now)
{
    /* A refusal shows that the host was reached, which says more than a family with no route. */
    if (result.state > dialer->furthest.state ||
        (result.state == dialer->furthest.state && dialer->furthest.error != ECONNREFUSED))
        dialer->furthest = result;
    dialer->next_start = now;
    if (++dialer->failed < dialer->addresses.count)
        return;
    explain(dialer, dialer->furthest);
    look_up_again(dialer, now);
    dialer->started = dialer->failed = 0;
    dialer->next_start = now + NEXT_ROUND_AFTER;
    dialer->report_at = NEVER;
}

static void report_silence(WsDialer *dialer, Micros now)
{
    /* An address that could not be connected to does not explain why another is silent. */
    bool answered = dialer->furthest.state > UPGRADE_NO_CONNECTION;
    explain(dialer, answered ? dialer->furthest : (UpgradeResult){.state = UPGRADE_PENDING});
    look_up_again(dialer, now);
    dialer->report_at = NEVER;
}

bool ws_dialer_poll(WsDialer *dialer, int *socket, Micros now)
{
    if (now >= dialer->next_start &&
        (dialer->started == 0 || dialer->started < dialer->addresses.count))
        start_next(dialer, now);
    for (size_t i = 0; i < dialer->started; i++) {
        if (!dialer->calls[i])
            continue;
        UpgradeResult result = upgrade_call_poll(dialer->calls[i]);
        if (result.state == UPGRADE_PENDING)
            continue;
        upgrade_call_destroy(dialer->calls[i]);
        dialer->calls[i] = NULL;
        if (result.state == UPGRADE_DONE) {
            *socket = result.socket;
            return true;
        }
        note_failure(dialer, result, now);
    }
    if (now >= dialer->report_at)
        report_silence(dialer, now);
    return false;
}
