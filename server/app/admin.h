/* The admin API's routes, for a request whose token has been checked. docs/hosting.md gives their
 * fields. A field that a route does not know is refused, since it may be a slip for one that
 * matters. */
#pragma once

#include "server/app/web.h"

HttpReply admin_players(Web *web, const json_t *body);
HttpReply admin_bans(Web *web, const json_t *body);
HttpReply admin_kick(Web *web, const json_t *body);
HttpReply admin_ban(Web *web, const json_t *body);
HttpReply admin_unban(Web *web, const json_t *body);
HttpReply admin_say(Web *web, const json_t *body);
HttpReply admin_drain(Web *web, const json_t *body);
