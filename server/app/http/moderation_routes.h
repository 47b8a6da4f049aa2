/* The admin API's routes for players and for the lists. docs/admin-api.md gives their fields. */
#pragma once

#include "server/app/http/context.h"

RouteHandler route_players, route_kick, route_list, route_add, route_remove, route_audit;
