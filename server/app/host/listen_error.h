/* Explains why a port could not be opened, and what the host can do about it. */
#pragma once

#include "common/base/address.h"

typedef enum PortKind { PORT_GAME, PORT_WEB, PORT_HTTP } PortKind;

/* `error` is from errno. Gives the code to exit with. */
ExitCode listen_error_explain(PortKind kind, Address address, int error, Problem *problem);
