/* Reads the ARCFIRE_* variables. */
#include "common/base/options_sources.h"

#include "common/base/log.h"

#include <fnmatch.h>
#include <string.h>

/* Kubernetes and Docker's links describe each service to its neighbours in variables. For a
 * service called arcfire or arcfire-http these take our prefix, and even our names. */
static bool is_injected(const char *variable)
{
    static const char *const patterns[] = {
        "*_PORT=tcp://*",       "*_PORT=udp://*",       "*_PORT=sctp://*",
        "*_PORT_[0-9]*_TCP*=*", "*_PORT_[0-9]*_UDP*=*", "*_PORT_[0-9]*_SCTP*=*",
        "*_SERVICE_HOST=*",     "*_SERVICE_PORT*=*",    "ARCFIRE_ENV_*",
    };
    for (size_t i = 0; i < COUNT_OF(patterns); i++)
        if (fnmatch(patterns[i], variable, 0) == 0)
            return true;
    return false;
}

static bool read_variable(Options *options, const char *variable, Problem *problem)
{
    size_t prefix = strlen(OPTIONS_VARIABLE_PREFIX);
    const char *equals = strchr(variable, '=');
    if (strncmp(variable, OPTIONS_VARIABLE_PREFIX, prefix) != 0 || !equals || is_injected(variable))
        return true;

    int length = (int)(equals - variable);
    OptionName name = option_name_from(variable + prefix, (size_t)length - prefix);
    Setting *setting = options_find(options, name.text);
    if (!setting) {
        log_write(LOG_WARNING, "ignoring the unknown variable %.*s; %s", length, variable,
                  options_suggest(options, SOURCE_VARIABLE, name.text).text);
        return true;
    }
    if (setting->option->flag_only) {
        log_write(LOG_WARNING, "ignoring the variable %.*s; use the flag %s", length, variable,
                  option_name_for(SOURCE_FLAG, name.text).text);
        return true;
    }
    /* Compose passes an empty value for a variable that the host has not set. */
    return !equals[1] || setting_offer(setting, SOURCE_VARIABLE, equals + 1, problem);
}

bool options_read_variables(Options *options, Problem *problem)
{
    for (char *const *variable = options->desc.environment; variable && *variable; variable++)
        if (!read_variable(options, *variable, problem))
            return false;
    return true;
}
