#include "server/app/config/web_config.h"

#include "common/base/log.h"
#include "common/base/text.h"
#include "common/http/url.h"

#include <stdio.h>
#include <string.h>

static bool read_bind(WebConfig *config, Problem *problem)
{
    char text[HOST_SIZE];
    text_copy(text, sizeof text, config->bind + (config->bind[0] == '['));
    size_t length = strlen(text);
    if (config->bind[0] == '[' && length > 0 && text[length - 1] == ']')
        text[length - 1] = '\0';
    return !config->bind[0] || ip_parse(text, &config->ip) ||
           problem_set(problem,
                       "--web-bind: \"%s\" is not an IP address: give one with no port, such as "
                       "127.0.0.1, or :: for all of this machine's",
                       config->bind);
}

static bool read_url(WebConfig *config, Problem *problem)
{
    size_t length = strlen(config->url);
    if (length == 0)
        return true;
    if (config->url[length - 1] != '/')
        snprintf(config->url + length, sizeof config->url - length, "/");
    if (!url_folder_path(config->url, config->prefix, sizeof config->prefix))
        return problem_set(
            problem, "--web-url is not the address of a page: it must start with "
                     "http:// or https:// and have no ? or #, as in https://example.com/arcfire/");
    return true;
}

bool web_config_complete(WebConfig *config, Problem *problem)
{
    Problem why;
    if (!ip_ranges_parse(config->proxies_text, &config->proxies, &why))
        return problem_set(problem, "--trusted-proxies: %s", why.text);
    for (size_t i = 0; i < config->proxies.count; i++)
        if (config->proxies.ranges[i].prefix_bits == 0)
            log_write(LOG_WARNING,
                      "trusted_proxies takes in every address, so anyone who reaches "
                      "the web port can claim any address and avoid a ban: list only your proxies");
    return read_bind(config, problem) && read_url(config, problem);
}
