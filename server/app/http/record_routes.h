/* The admin API's routes for the records and for backups. They are all slow ones, and all need a
 * data folder. docs/admin-api.md gives their fields. */
#pragma once

#include "server/app/http/context.h"

RouteHandler route_rounds, route_top, route_erase, route_backup, route_restore;
