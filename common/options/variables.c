#include "common/options/variables.h"

#include "common/base/log.h"
#include "common/options/sources.h"
#include "common/options/text_file.h"

#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>

#define FILE_SUFFIX "_file"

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

/* The secret that a name such as password_file stands for, or NULL. */
static OptionSetting *find_secret(Options *options, OptionName name)
{
    size_t length = strlen(name.text), suffix = strlen(FILE_SUFFIX);
    if (length <= suffix || strcmp(name.text + length - suffix, FILE_SUFFIX) != 0)
        return NULL;
    name.text[length - suffix] = '\0';
    OptionSetting *setting = options_find(options, name.text);
    return setting && setting->option->secret ? setting : NULL;
}

static bool read_secret(OptionSetting *setting, const char *path, Problem *problem)
{
    OptionName name = option_name_for(SOURCE_VARIABLE, setting->option->name);
    if (setting->source == SOURCE_VARIABLE)
        return problem_set(problem, "both %s and %s_FILE are set; remove one of the two", name.text,
                           name.text);
    Problem why;
    char *text = text_file_read(path, &why);
    if (!text)
        return problem_set(problem, "%s_FILE: %s", name.text, why.text);
    for (size_t length = strlen(text); length > 0 && text[length - 1] == '\n'; length--)
        text[length - 1] = '\0';
    /* Treating an empty file as unset would leave a server open that its host believes is
     * locked. */
    bool read = text[0] ? option_setting_offer(setting, SOURCE_VARIABLE, text, &why)
                        : problem_set(&why, "it is empty; put the secret in it");
    free(text);
    return read || problem_set(problem, "%s_FILE: %s: %s", name.text, path, why.text);
}

/* A shell and Compose take quotes and spaces off, but `docker run --env-file` does not. The value
 * is used as it is, since someone may have meant them. */
static void warn_of_wrapping(const char *variable, const char *equals)
{
    const char *value = equals + 1, *fault = NULL;
    size_t length = strlen(value);
    if (length > 0 && (value[0] == ' ' || value[length - 1] == ' '))
        fault = "starts or ends with a space, which is part of it";
    if (fnmatch("[\"']*[\"']*", value, 0) == 0 || fnmatch("“*”*", value, 0) == 0)
        fault = "has quote marks around it, which are part of it";
    if (strcmp(value, "\"\"") == 0 || strcmp(value, "''") == 0)
        fault = "is not empty, but is two quote marks";
    if (!fault && strstr(value, " # "))
        fault = "goes on through a #, which starts no comment here";
    if (fault)
        log_write(LOG_WARNING,
                  "the value of %.*s %s; `docker run --env-file` keeps all that follows the =, so "
                  "write the bare value there",
                  (int)(equals - variable), variable, fault);
}

static bool read_variable(Options *options, const char *variable, bool files, Problem *problem)
{
    size_t prefix = strlen(OPTIONS_VARIABLE_PREFIX);
    const char *equals = strchr(variable, '=');
    if (strncmp(variable, OPTIONS_VARIABLE_PREFIX, prefix) != 0 || !equals || is_injected(variable))
        return true;

    int length = (int)(equals - variable);
    OptionName name = option_name_from(variable + prefix, (size_t)length - prefix);
    OptionSetting *setting = options_find(options, name.text), *secret = find_secret(options, name);
    if (!files && (secret || (setting && !setting->option->flag_only)))
        warn_of_wrapping(variable, equals);
    if (files || secret)
        return !files || !secret || !equals[1] || read_secret(secret, equals + 1, problem);
    if ((!setting || setting->option->flag_only) && !options->desc.owns_variables)
        return true;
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
    return !equals[1] || option_setting_offer(setting, SOURCE_VARIABLE, equals + 1, problem);
}

bool options_read_variables(Options *options, Problem *problem)
{
    /* The files come second, so that a secret given both ways is noticed in either order. */
    for (int files = 0; files < 2; files++)
        for (char *const *variable = options->desc.environment; variable && *variable; variable++)
            if (!read_variable(options, *variable, files, problem))
                return false;
    return true;
}
