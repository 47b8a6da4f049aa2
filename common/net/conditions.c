#include "common/net/conditions.h"

/* clang-format off */
#define NUMBER(field, most) \
    .type = OPTION_NUMBER, .offset = offsetof(NetworkConditions, field), .max = (most), .initial = "0"

static const Option options[] = {
    {.name = "lag", NUMBER(lag_ms, 2000), .unit = "MS",
     .help = "Adds this much to the round trip, half of it each way."},
    {.name = "jitter", NUMBER(jitter_ms, 1000), .unit = "MS",
     .help = "Makes each datagram up to this much earlier or later, which on UDP reorders them."},
    {.name = "loss", NUMBER(loss_hundredths, 100), .scale = LOSS_PER_PERCENT, .unit = "PERCENT",
     .help = "Drops this share of the datagrams each way; on WebSocket they come late instead."},
};
/* clang-format on */

OptionGroup network_conditions_group(NetworkConditions *values)
{
    return (OptionGroup){"To try a bad network", options, COUNT_OF(options), values};
}

bool network_conditions_is_set(NetworkConditions conditions)
{
    return conditions.lag_ms || conditions.jitter_ms || conditions.loss_hundredths;
}
