/* Tells the host where the web port listens, and which link to send to friends. */
#pragma once

#include "server/app/web/web_port.h"

void link_log(const WebPort *port, const WebConfig *config);
