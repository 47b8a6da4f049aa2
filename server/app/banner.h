/* What the server logs as it starts: enough for a host to see what it took its settings to be. */
#pragma once

#include "server/app/host/server_host.h"

void banner_log(const ServerHost *host);
