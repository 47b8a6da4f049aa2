/* What the HTTP routes share. They reach the game only through calls to the main thread. */
#pragma once

#include "common/base/address_buckets.h"
#include "common/http/listener.h"
#include "common/http/status.h"
#include "server/app/moderation/moderation.h"
#include "server/app/records/boards.h"
#include "server/app/records/replay_store.h"

typedef struct RouteContext {
    /* A reload changes it, on the main thread while the listener's thread waits. So a slow route,
     * which runs on neither, must not read it. */
    Config *config;
    MainThread *main_thread;
    const DataFolder *folder;
    Moderation *moderation;
    Boards *boards;
    ReplayStore *replays;
    const char *local_token; /* see server/data/runtime_file.h */
    AddressBuckets guesses;
} RouteContext;

typedef struct RouteCall {
    RouteContext *routes;
    const json_t *fields; /* of the body or the query */
    OrderGiver giver;
    AccessKind list; /* for a route that several lists share */
} RouteCall;

typedef HttpReply RouteHandler(const RouteCall *call);

/* The reply for when a call to the main thread was not run. */
static inline HttpReply reply_no_answer(void)
{
    return http_reply_error(STATUS_UNAVAILABLE, "ticks have stopped");
}
