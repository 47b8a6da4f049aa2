#include "client/bots/plan/targets.h"

#include "common/base/text.h"
#include "common/net/client/link.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define HTTP_SCHEME "http://"

enum { METRICS_PORT = 7778 };

typedef struct EndpointList {
    Endpoint items[MAX_TARGETS];
    bool used[MAX_TARGETS];
    uint32_t count;
} EndpointList;

static bool refuse_too_many(Problem *problem)
{
    return problem_set(problem, "too many servers: name up to %d in each run.", MAX_TARGETS);
}

/* Adds addresses that have commas between them. */
static bool read_list(const char *rest, EndpointList *list, Problem *problem)
{
    do {
        char text[TYPED_SIZE];
        size_t length = strcspn(rest, ",");
        text_copy(text, MIN(length + 1, sizeof text), rest);
        if (list->count == MAX_TARGETS)
            return refuse_too_many(problem);
        if (!endpoint_parse_server(text, DEFAULT_PORT, &list->items[list->count++], problem))
            return false;
        rest += length;
    } while (*rest++);
    return true;
}

/* Bots never fall back, so a report gives http:// as ws://, and leaves udp:// out. */
static void label_of(Endpoint endpoint, char label[ENDPOINT_TEXT_SIZE])
{
    endpoint.tries_udp = false;
    if (endpoint.scheme == SCHEME_UDP)
        endpoint.scheme = SCHEME_NONE;
    endpoint_format(&endpoint, label);
}

static bool add_target(Plan *plan, BotGroup *group, const Endpoint *endpoint, Problem *problem)
{
    char label[ENDPOINT_TEXT_SIZE];
    label_of(*endpoint, label);
    uint32_t position = 0;
    /* Groups share a target, but an address that is listed twice is two. */
    while (position < plan->target_count &&
           (strcmp(plan->targets[position].label, label) != 0 ||
            memchr(group->targets, (int)position, group->target_count)))
        position++;
    if (position == MAX_TARGETS)
        return refuse_too_many(problem);
    if (position == plan->target_count) {
        LoadTarget *target = &plan->targets[plan->target_count++];
        target->endpoint = *endpoint;
        text_copy(target->label, sizeof target->label, label);
    }
    group->targets[group->target_count++] = (uint8_t)position;
    return true;
}

static bool suits(const Endpoint *endpoint, const BotGroup *group)
{
    return group->transport == GROUP_BY_ADDRESS ||
           (group->transport == GROUP_WEBSOCKET) == (endpoint->scheme == SCHEME_WEBSOCKET);
}

/* A group takes the addresses of its own transport. If there is none, it takes them all and changes
 * their transport, since a server's web port has the game's number by default. */
static bool choose_targets(Plan *plan, BotGroup *group, EndpointList *list, Problem *problem)
{
    bool any_suits = false;
    for (uint32_t i = 0; i < list->count; i++)
        any_suits = any_suits || suits(&list->items[i], group);
    for (uint32_t i = 0; i < list->count; i++) {
        Endpoint endpoint = list->items[i];
        if (any_suits && !suits(&endpoint, group))
            continue;
        if (group->transport == GROUP_WEBSOCKET) {
            endpoint.scheme = SCHEME_WEBSOCKET;
        } else if (group->transport == GROUP_UDP) {
            endpoint.scheme = SCHEME_UDP;
            endpoint.path[0] = '\0';
        }
        list->used[i] = true;
        if (!add_target(plan, group, &endpoint, problem))
            return false;
    }
    return group->target_count > 0 ||
           problem_set(problem, "name the server, as in: arcfire-bots localhost --bots 3");
}

static bool check_all_used(const EndpointList *list, Problem *problem)
{
    for (uint32_t i = 0; i < list->count; i++) {
        char label[ENDPOINT_TEXT_SIZE];
        label_of(list->items[i], label);
        if (!list->used[i])
            return problem_set(problem,
                               "no bot would play on %s, as they all have another transport or "
                               "servers of their own: leave it out.",
                               label);
    }
    return true;
}

static bool read_servers(Plan *plan, const Options *options, Problem *problem)
{
    EndpointList shared = {0};
    for (size_t i = 0; i < options->argument_count; i++)
        if (!read_list(options->arguments[i], &shared, problem))
            return false;
    if (shared.count == 0 && *plan->defaults.servers &&
        !read_list(plan->defaults.servers, &shared, problem))
        return false;
    for (BotGroup *group = plan->groups; group < plan->groups + plan->group_count; group++) {
        EndpointList own = {0};
        if ((*group->servers && !read_list(group->servers, &own, problem)) ||
            !choose_targets(plan, group, own.count ? &own : &shared, problem) ||
            !check_all_used(&own, problem))
            return false;
    }
    return check_all_used(&shared, problem);
}

/* People paste the address that they gave Prometheus, so a scheme and a path are passed over. */
static bool add_metrics_address(Plan *plan, char *text, Problem *problem)
{
    text_trim(text);
    if (strncasecmp(text, HTTP_SCHEME, strlen(HTTP_SCHEME)) == 0)
        text += strlen(HTTP_SCHEME);
    if (!strstr(text, "://"))
        text[strcspn(text, "/")] = '\0';
    if (plan->metrics_count == plan->target_count)
        return problem_set(problem, "--metrics names more servers than the bots play on: give it "
                                    "once for each.");
    Problem why;
    return endpoint_parse(text, METRICS_PORT, &plan->metrics[plan->metrics_count++], &why) ||
           problem_set(problem, "--metrics: %s", why.text);
}

static bool add_metrics(Plan *plan, const char *list, Problem *problem)
{
    char copy[TYPED_SIZE];
    text_copy(copy, sizeof copy, list);
    for (char *rest = copy; rest;)
        if (!add_metrics_address(plan, strsep(&rest, ","), problem))
            return false;
    return true;
}

static bool read_metrics(Plan *plan, const Options *options, Problem *problem)
{
    OptionSource source = options_source(options, "metrics");
    if (source != SOURCE_FLAG)
        return source == SOURCE_INITIAL || add_metrics(plan, plan->typed.metrics, problem);
    const char *text;
    for (size_t i = 0; (text = options_flag_text(options, "metrics", i)); i++)
        if (!add_metrics(plan, text, problem))
            return false;
    return true;
}

bool targets_read(Plan *plan, const Options *options, Problem *problem)
{
    return read_servers(plan, options, problem) && read_metrics(plan, options, problem);
}

bool targets_resolve(Plan *plan, Problem *problem)
{
    for (LoadTarget *target = plan->targets; target < plan->targets + plan->target_count;
         target++) {
        target->link = (ClientLinkDesc){.endpoint = &target->endpoint, .times_arrivals = true};
        AddressList found;
        /* The figures must be of one transport, so the bots never fall back to another. */
        if (!endpoint_resolve_all(&target->endpoint, &found, problem) ||
            !client_link_choose(&target->link, &found, false, problem))
            return false;
        target->address_count = found.count;
        target->link.resolver = resolver_create(&target->endpoint, 0);
    }
    return true;
}

void targets_destroy(Plan *plan)
{
    for (uint32_t i = 0; i < plan->target_count; i++)
        resolver_destroy(plan->targets[i].link.resolver);
}
