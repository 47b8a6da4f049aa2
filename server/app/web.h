/* The server's HTTP routes. They run on the listener's thread, and reach the game by errands. */
#pragma once

#include "common/base/address_buckets.h"
#include "common/http/listener.h"
#include "server/app/errands.h"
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

typedef struct Web {
    const Config *config;
    Errands *errands;
    BanList *bans;
    const char *local_token; /* as good as the host's own; see server/data/contact.h */
    AddressBuckets guesses;
} Web;

/* An HttpHandler, whose context is a Web. */
HttpReply web_handle(void *context, const HttpRequest *request);

/* For when an errand was not run. */
HttpReply web_no_answer(void);
