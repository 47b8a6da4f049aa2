/* The admin API's routes, for a request whose token has been checked. docs/hosting.md gives their
 * fields. A field that a route does not know is refused, since it may be a slip for one that
 * matters. */
#pragma once

#include "server/app/http/context.h"

HttpReply route_players(RouteContext *routes, const json_t *body);
HttpReply route_bans(RouteContext *routes, const json_t *body);
HttpReply route_kick(RouteContext *routes, const json_t *body);
HttpReply route_ban(RouteContext *routes, const json_t *body);
HttpReply route_unban(RouteContext *routes, const json_t *body);
HttpReply route_say(RouteContext *routes, const json_t *body);
HttpReply route_drain(RouteContext *routes, const json_t *body);
