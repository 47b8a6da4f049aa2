/* The server from start to end. It opens the data folder and the ports, serves until it is stopped,
 * and closes them again. */
#pragma once

#include "server/app/host/config.h"

/* Fills in the identity. Any code but EXIT_OK comes with a problem. */
ExitCode service_run(Config *config, Problem *problem);
