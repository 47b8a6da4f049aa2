#include "server/app/agones/sidecar.h"

#include "common/base/log.h"
#include "common/base/text.h"
#include "common/http/call.h"

#include <inttypes.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>

#define PATIENCE (5 * SECOND)

enum { CALL_CHANGE_PLAYERS = SIDECAR_SHUTDOWN + 1, CALL_READ_PLAYERS, CALL_READ };

static const struct SidecarRoute {
    HttpMethod method;
    const char *path, *remedy;
} routes[] = {
    [SIDECAR_HEALTH] = {HTTP_POST, "/health", ""},
    [SIDECAR_READY] = {HTTP_POST, "/ready", ""},
    [SIDECAR_ALLOCATE] = {HTTP_POST, "/allocate", ""},
    [SIDECAR_SHUTDOWN] = {HTTP_POST, "/shutdown", ""},
    [CALL_CHANGE_PLAYERS] = {HTTP_PATCH, "/v1beta1/counters/players", ""},
    [CALL_READ_PLAYERS] = {HTTP_GET, "/v1beta1/counters/players",
                           "; declare the counter `players` in the GameServer's spec"},
    [CALL_READ] = {HTTP_GET, "/gameserver", ""},
};

static void note_presence(Sidecar *sidecar, bool answered, const Problem *why)
{
    bool cancelled = poll(&(struct pollfd){.fd = sidecar->cancel_fd, .events = POLLIN}, 1, 0) > 0;
    if (sidecar->quiet || cancelled || answered != sidecar->absent)
        return;
    sidecar->absent = !answered;
    if (answered)
        log_write(LOG_INFO, "Agones: the sidecar is answering");
    else
        log_write(LOG_WARNING, "Agones: %s; the game goes on, and the call will be repeated",
                  why->text);
}

static bool note_status(Sidecar *sidecar, int kind, const HttpAnswer *answer)
{
    bool accepted = answer->status == STATUS_OK;
    uint32_t bit = 1U << kind;
    if (!accepted && !(sidecar->refused & bit)) {
        const char *words = json_string_value(json_object_get(answer->body, "message"));
        log_write(LOG_WARNING, "Agones: %s gave %d (%s)%s", routes[kind].path, answer->status,
                  words ? words : "with no reason", routes[kind].remedy);
    }
    sidecar->refused = accepted ? sidecar->refused & ~bit : sidecar->refused | bit;
    return accepted;
}

/* Takes `body`. Gives the answer's body, which the caller releases, or NULL if it failed. */
static json_t *call(Sidecar *sidecar, int kind, json_t *body)
{
    HttpCall request = {.host = "127.0.0.1",
                        .port = sidecar->port,
                        .method = routes[kind].method,
                        .path = routes[kind].path,
                        .body = body,
                        .timeout = PATIENCE,
                        .cancel_fd = sidecar->cancel_fd};
    HttpAnswer answer;
    Problem why;
    bool answered = http_call(&request, &answer, &why);
    json_decref(body);
    note_presence(sidecar, answered, &why);
    if (answered && note_status(sidecar, kind, &answer))
        return answer.body ? answer.body : json_null();
    json_decref(answer.body);
    return NULL;
}

static bool tell(Sidecar *sidecar, int kind, json_t *body)
{
    json_t *answer = call(sidecar, kind, body);
    bool accepted = answer != NULL;
    json_decref(answer);
    return accepted;
}

bool sidecar_signal(Sidecar *sidecar, SidecarSignal signal)
{
    return tell(sidecar, (int)signal, json_object());
}

/* Its 64-bit numbers are strings. */
bool sidecar_change_players(Sidecar *sidecar, int64_t count_change, int64_t capacity)
{
    return tell(sidecar, CALL_CHANGE_PLAYERS,
                json_pack("{so so}", "countDiff", json_sprintf("%" PRId64, count_change),
                          "capacity", json_sprintf("%" PRId64, capacity)));
}

/* The bound keeps sums of these from overflowing. */
static int64_t read_number(const char *text)
{
    int64_t number = strtoll(text, NULL, 10);
    return CLAMP(number, 0, INT32_MAX);
}

static bool read_counter(json_t *object, AgonesCounter *counter)
{
    const char *count, *capacity;
    if (json_unpack(object, "{ss ss}", "count", &count, "capacity", &capacity) != 0)
        return false;
    *counter = (AgonesCounter){read_number(count), read_number(capacity)};
    return true;
}

bool sidecar_read_players(Sidecar *sidecar, AgonesCounter *counter)
{
    json_t *answer = call(sidecar, CALL_READ_PLAYERS, NULL);
    bool read = read_counter(answer, counter);
    json_decref(answer);
    return read;
}

static AgonesState state_named(const char *name)
{
    static const struct {
        const char *name;
        AgonesState state;
    } states[] = {
        {"", STATE_STARTING}, /* the sidecar's --local mode, given a file with no status */
        {"PortAllocation", STATE_STARTING},
        {"Creating", STATE_STARTING},
        {"Starting", STATE_STARTING},
        {"Scheduled", STATE_STARTING},
        {"Ready", STATE_READY},
        {"Reserved", STATE_READY},
        {"Allocated", STATE_ALLOCATED},
        {"Shutdown", STATE_ENDING},
        {"Unhealthy", STATE_ENDING},
        {"Error", STATE_ENDING},
    };
    for (size_t i = 0; i < COUNT_OF(states); i++)
        if (strcmp(name, states[i].name) == 0)
            return states[i].state;
    return STATE_OTHER;
}

bool sidecar_read(Sidecar *sidecar, AgonesRecord *record)
{
    json_t *answer = call(sidecar, CALL_READ, NULL);
    const char *state = NULL, *allocated = "", *outdated = "";
    json_t *players = NULL;
    json_unpack(answer, "{s{ss}}", "status", "state", &state);
    json_unpack(answer, "{s{s{ss}}}", "object_meta", "annotations", "agones.dev/last-allocated",
                &allocated);
    json_unpack(answer, "{s{s{ss}}}", "object_meta", "labels", OUTDATED_LABEL, &outdated);
    json_unpack(answer, "{s{s{so}}}", "status", "counters", "players", &players);
    if (state) {
        AgonesCounter counter;
        record->has_room = read_counter(players, &counter) && counter.count < counter.capacity;
        record->outdated = strcmp(outdated, "true") == 0;
        record->state = state_named(state);
        text_copy(record->last_allocated, sizeof record->last_allocated, allocated);
    }
    json_decref(answer);
    return state != NULL;
}
