/* The server from start to end. It opens the data folder and the ports, serves until it is stopped,
 * and closes them again. */
#pragma once

#include "server/app/config/config.h"

/* Fills in the identity. Any code but EXIT_OK comes with a problem. */
ExitCode service_run(Config *config, Problem *problem);

/* Whether the data folder would let the server start. It changes nothing, and takes no lock. */
bool service_check(const Config *config, Problem *problem);
