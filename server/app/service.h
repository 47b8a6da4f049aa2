/* A server's life: opens its data and its ports, serves until it is stopped, and closes them. */
#pragma once

#include "server/app/host/config.h"

/* Fills in the identity. Any code but EXIT_OK comes with a problem. */
ExitCode service_run(Config *config, Problem *problem);
