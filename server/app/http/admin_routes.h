/* The admin API's routes for the server as a whole. docs/admin-api.md gives their fields. */
#pragma once

#include "server/app/http/context.h"

RouteHandler route_rooms, route_say, route_drain, route_reload;
