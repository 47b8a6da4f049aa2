/* The admin API's routes, for a request whose token has been checked. docs/hosting.md gives their
 * fields. A field that a route does not know is refused, since it may be a slip for one that
 * matters. */
#pragma once

#include "server/app/http/routes.h"

HttpReply route_players(HttpRoutes *routes, const json_t *body);
HttpReply route_bans(HttpRoutes *routes, const json_t *body);
HttpReply route_kick(HttpRoutes *routes, const json_t *body);
HttpReply route_ban(HttpRoutes *routes, const json_t *body);
HttpReply route_unban(HttpRoutes *routes, const json_t *body);
HttpReply route_say(HttpRoutes *routes, const json_t *body);
HttpReply route_drain(HttpRoutes *routes, const json_t *body);
