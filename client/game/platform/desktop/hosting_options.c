#include "client/game/platform/desktop/hosting_options.h"

#include "protocol/message.h"

static const Option table[] = {
    {.name = "host_bind",
     .type = OPTION_TEXT,
     .offset = offsetof(HostingOptions, bind),
     .size = ENDPOINT_TEXT_SIZE,
     .unit = "IP[:PORT]",
     .help = "Where Host listens, if not on every address; it tries this port first, or 7777."},
};

OptionGroup hosting_options_group(HostingOptions *values)
{
    return (OptionGroup){"Hosting", table, COUNT_OF(table), values};
}

bool hosting_options_address(const HostingOptions *options, Address *address, Problem *problem)
{
    Endpoint endpoint;
    if (!endpoint_parse(options->bind[0] ? options->bind : "0.0.0.0", DEFAULT_PORT, &endpoint,
                        problem) ||
        !ip_parse(endpoint.host, &address->ip))
        return problem_set(problem, "--host-bind is not an IPv4 address: give one of this "
                                    "machine's, such as 192.168.1.5 or 192.168.1.5:7777");
    address->port = endpoint.port;
    return true;
}
