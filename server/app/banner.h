/* What the server logs as it starts: enough for a host to see what it took its settings to be. */
#pragma once

#include "server/app/station.h"

void banner_log(const Station *station);
