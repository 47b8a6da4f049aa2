/* The server's HTTP routes: its status, its metrics, its health checks and the admin API. This
 * module finds a request's route and checks its token. */
#pragma once

#include "server/app/http/context.h"

/* An HttpHandler, whose context is a RouteContext. */
HttpReply routes_handle(void *context, const HttpRequest *request);
