#include "server/app/host/listen_error.h"

#include <errno.h>
#include <string.h>

ExitCode listen_error_explain(PortKind kind, Address address, int error, Problem *problem)
{
    static const char *const flags[] = {
        [PORT_GAME] = "--", [PORT_WEB] = "--web-", [PORT_HTTP] = "--http-"};
    const char *flag = flags[kind], *cause = strerror(error);
    Problem remedy = {"check that this program may use the network"};
    if (error == EADDRINUSE) {
        cause = "the port is in use";
        problem_set(&remedy, "stop the program that has it, or pick another with %sport%s", flag,
                    kind == PORT_HTTP ? " (0 turns HTTP off)" : "");
    } else if (error == EADDRNOTAVAIL) {
        cause = "this machine has no such address";
        problem_set(&remedy, "give %sbind one that it has, or 0.0.0.0 for all of them", flag);
    } else if (error == EACCES) {
        problem_set(&remedy, "pick a %sport above 1023", flag);
    }
    char text[ADDRESS_TEXT_SIZE];
    address_format(address, text);
    problem_set(problem, "cannot listen on %s %s (%s): %s", kind == PORT_GAME ? "UDP" : "TCP", text,
                cause, remedy.text);
    return error == EADDRNOTAVAIL ? EXIT_USAGE : EXIT_FAILED;
}
