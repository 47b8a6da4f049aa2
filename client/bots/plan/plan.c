#include "client/bots/plan/plan.h"

#include "client/bots/ai/brain.h"
#include "client/bots/stats/figures.h"
#include "common/base/files/redirection.h"
#include "common/base/text.h"
#include "common/net/client/link.h"

#include <string.h>
#include <strings.h>

#define HTTP_SCHEME "http://"

enum {
    METRICS_PORT = 7778,
    SEARCH_FIRST_BOTS = 16,
    SEARCH_MOST_BOTS = 4000, /* all that one server can hold */
    SEARCH_HOLD_MS = 10000,
    SEARCH_WARMUP_MS = 1000,
};

static bool is_given(const Options *options, const char *name)
{
    return options_source(options, name) != SOURCE_INITIAL;
}

static bool add_target(Plan *plan, const char *text, Problem *problem)
{
    if (plan->target_count == MAX_TARGETS)
        return problem_set(problem, "too many servers: name up to %d in each run.", MAX_TARGETS);
    LoadTarget *target = &plan->targets[plan->target_count++];
    Endpoint endpoint;
    if (!endpoint_parse_server(text, DEFAULT_PORT, &endpoint, problem))
        return false;
    target->endpoint = endpoint;
    /* Bots never fall back, so a report gives http:// as ws://, and leaves udp:// out. */
    endpoint.tries_udp = false;
    if (endpoint.scheme == SCHEME_UDP)
        endpoint.scheme = SCHEME_NONE;
    endpoint_format(&endpoint, target->label);
    return true;
}

static bool read_targets(Plan *plan, const Options *options, Problem *problem)
{
    if (options->argument_count == 0)
        return problem_set(problem, "name the server, as in: arcfire-bots localhost --bots 3");
    for (size_t i = 0; i < options->argument_count; i++) {
        const char *rest = options->arguments[i];
        do {
            char text[TYPED_SIZE];
            size_t length = strcspn(rest, ",");
            text_copy(text, MIN(length + 1, sizeof text), rest);
            if (!add_target(plan, text, problem))
                return false;
            rest += length;
        } while (*rest++);
    }
    return true;
}

static void add_stage(Plan *plan, int32_t bots)
{
    plan->stages[plan->stage_count++] = (LoadStage){
        .bots = (uint32_t)bots,
        .ramp = plan->ramp_ms * MILLISECOND,
        .hold = plan->duration_ms ? plan->duration_ms * MILLISECOND : NEVER,
    };
}

static void prepare_search(Plan *plan, const Options *options)
{
    int32_t servers = (int32_t)plan->target_count;
    if (!is_given(options, "bots"))
        plan->bots = MIN(SEARCH_MOST_BOTS * servers, MAX_BOTS);
    if (!is_given(options, "warmup"))
        plan->warmup_ms = SEARCH_WARMUP_MS;
    if (!plan->duration_ms)
        plan->duration_ms = SEARCH_HOLD_MS;
    add_stage(plan, MIN(SEARCH_FIRST_BOTS * servers, plan->bots));
}

static bool read_given_stages(Plan *plan, const Options *options, Problem *problem)
{
    if (is_given(options, "bots") || is_given(options, "duration") || plan->find_capacity)
        return problem_set(problem, "--stage sets the bots and the time: leave out --bots, "
                                    "--duration and --find-capacity.");
    for (const char *text; (text = options_flag_text(options, "stage", plan->stage_count));) {
        if (plan->stage_count == MAX_STAGES)
            return problem_set(problem, "too many stages: give up to %d.", MAX_STAGES);
        LoadStage *stage = &plan->stages[plan->stage_count++];
        if (!load_stage_parse(text, plan->ramp_ms * MILLISECOND, stage, problem))
            return false;
        plan->bots = MAX(plan->bots, (int32_t)stage->bots);
    }
    return true;
}

static bool read_load(Plan *plan, const Options *options, Problem *problem)
{
    if (is_given(options, "stage")) {
        if (!read_given_stages(plan, options, problem))
            return false;
    } else if (plan->find_capacity) {
        prepare_search(plan, options);
    } else {
        add_stage(plan, plan->bots);
    }
    plan->threads = MIN(plan->threads, plan->bots);
    return plan->stages[0].bots >= plan->target_count ||
           problem_set(problem, "a server would have no bot: start with at least %u.",
                       plan->target_count);
}

static bool check_name(const char *flag, const char *name, Problem *problem)
{
    const char *fault = *name ? text_name_fault(name) : NULL;
    return !fault || problem_set(problem, "%s %s.", flag, fault);
}

static bool read_names(Plan *plan, Problem *problem)
{
    for (const char *rest = plan->typed.names; *rest; rest += *rest == ',') {
        char name[TYPED_SIZE];
        size_t length = strcspn(rest, ",");
        text_copy(name, length + 1, rest);
        text_trim(name);
        const char *fault = strlen(name) < NAME_SIZE ? text_name_fault(name) : "is too long";
        if (fault)
            return problem_set(problem, "name %u of --names %s.", plan->name_count + 1, fault);
        if (plan->name_count == MAX_NAMES)
            return problem_set(problem, "too many --names: give up to %d.", MAX_NAMES);
        text_copy(plan->names[plan->name_count++], NAME_SIZE, name);
        rest += length;
    }
    return true;
}

/* An empty key, as from a script's unset variable, must not turn the check off. */
static bool read_key(Plan *plan, const Options *options, Problem *problem)
{
    plan->has_key = is_given(options, "server_key");
    return !plan->has_key || key_from_text(plan->typed.key, plan->server_key) ||
           problem_set(problem,
                       "--server-key is not a key: give the %d hexadecimal digits that the server "
                       "prints when it starts.",
                       2 * KEY_BYTES);
}

/* People paste the address that they gave Prometheus, so a scheme and a path are passed over. */
static bool read_metrics(Plan *plan, const Options *options, Problem *problem)
{
    plan->has_metrics = is_given(options, "metrics");
    if (!plan->has_metrics)
        return true;
    if (options_flag_text(options, "metrics", 1))
        return problem_set(problem, "--metrics watches one server: give it once.");
    char *text = plan->typed.metrics;
    if (strncasecmp(text, HTTP_SCHEME, strlen(HTTP_SCHEME)) == 0)
        text += strlen(HTTP_SCHEME);
    if (!strstr(text, "://"))
        text[strcspn(text, "/")] = '\0';
    Problem why;
    return endpoint_parse(text, METRICS_PORT, &plan->metrics, &why) ||
           problem_set(problem, "--metrics: %s", why.text);
}

static bool add_threshold(Plan *plan, const char *text, Problem *problem)
{
    if (plan->threshold_count == MAX_THRESHOLDS)
        return problem_set(problem, "too many thresholds: give up to %d.", MAX_THRESHOLDS);
    Threshold *threshold = &plan->thresholds[plan->threshold_count++];
    if (!threshold_parse(text, threshold, problem))
        return false;
    if (!plan->has_metrics && strncmp(threshold->name, "server", strlen("server")) == 0)
        return problem_set(problem, "--threshold %s needs the server's own figures: add --metrics.",
                           threshold->name);
    const Digest nothing = {0};
    json_t *figures = figures_of_run(plan->has_metrics, (BotCounts){0}, &nothing, &nothing);
    bool known = threshold_check_name(threshold, figures, problem);
    json_decref(figures);
    return known;
}

static bool read_thresholds(Plan *plan, const Options *options, Problem *problem)
{
    const char *text;
    while ((text = options_flag_text(options, "threshold", plan->threshold_count)))
        if (!add_threshold(plan, text, problem))
            return false;
    if (plan->threshold_count > 0 || !plan->find_capacity)
        return true;
    /* Idle bots send no commands, so they have no latency. */
    text = plan->behavior == BEHAVIOR_IDLE ? "snapshot_gap_ms.p99<100" : "latency_ms.p99<100";
    /* An overloaded server keeps its latency down by sending half as many snapshots. */
    return add_threshold(plan, text, problem) &&
           add_threshold(plan, "snapshots.per_bot_second>25", problem);
}

bool plan_complete(Plan *plan, const Options *options, Problem *problem)
{
    return read_targets(plan, options, problem) && read_load(plan, options, problem) &&
           check_name("--name", plan->prefix, problem) && read_names(plan, problem) &&
           check_name("--room", plan->room, problem) && read_key(plan, options, problem) &&
           read_metrics(plan, options, problem) && read_thresholds(plan, options, problem);
}

bool plan_resolve(Plan *plan, Problem *problem)
{
    for (LoadTarget *target = plan->targets; target < plan->targets + plan->target_count;
         target++) {
        target->link = (ClientLinkDesc){
            .endpoint = &target->endpoint, .conditions = plan->conditions, .times_arrivals = true};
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

void plan_destroy(Plan *plan)
{
    for (uint32_t i = 0; i < plan->target_count; i++)
        resolver_destroy(plan->targets[i].link.resolver);
}

void plan_bot_name(const Plan *plan, uint32_t index, char name[SENTENCE_SIZE])
{
    if (index < plan->name_count)
        text_copy(name, SENTENCE_SIZE, plan->names[index]);
    else
        snprintf(name, SENTENCE_SIZE, "%s-%u", plan->prefix, index + 1);
}

static bool is_standard_output(const char *path)
{
    return strcmp(path, "-") == 0 || redirection_to(path) == stdout;
}

FILE *plan_console(const Plan *plan)
{
    bool taken = is_standard_output(plan->json_path) || is_standard_output(plan->html_path);
    return taken ? stderr : stdout;
}
