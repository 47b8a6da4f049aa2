/* What the HTTP routes share. They run on the listener's thread, and reach the game only through
 * calls to the main thread. */
#pragma once

#include "common/base/address_buckets.h"
#include "common/http/listener.h"
#include "server/app/host/main_thread.h"
#include "server/data/ban_list.h"

enum {
    STATUS_OK = 200,
    STATUS_BAD_REQUEST = 400,
    STATUS_UNAUTHORISED = 401,
    STATUS_FORBIDDEN = 403,
    STATUS_NOT_FOUND = 404,
    STATUS_WRONG_METHOD = 405,
    STATUS_CONFLICT = 409,
    STATUS_TOO_MANY = 429,
    STATUS_FAILED = 500,
    STATUS_UNAVAILABLE = 503,
};

typedef struct RouteContext {
    const Config *config;
    MainThread *main_thread;
    BanList *bans;
    const char *local_token; /* as good as the host's own; see server/data/runtime_file.h */
    AddressBuckets guesses;
} RouteContext;

/* The reply for when a call to the main thread was not run. */
static inline HttpReply reply_no_answer(void)
{
    return http_reply_error(STATUS_UNAVAILABLE, "ticks have stopped");
}
