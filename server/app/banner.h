/* The lines that the server logs as it starts. They let a host see which settings are in effect. */
#pragma once

#include "server/app/web/web_port.h"

void banner_log(const ServerHost *host, const WebPort *web);
