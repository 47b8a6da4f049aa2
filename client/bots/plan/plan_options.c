/* The command line of arcfire-bots. */
#include "client/bots/plan/plan.h"

#include "client/bots/ai/brain.h"

#include <string.h>

#define FIELD(key, field, kind) .name = (key), .offset = offsetof(Plan, field), .type = (kind)
#define SECONDS(key, field, most) \
    FIELD(key, field, OPTION_NUMBER), .unit = "SECONDS", .scale = 1000, .max = (most)
#define TYPED(key, field, what) FIELD(key, field, OPTION_TEXT), .unit = (what), .size = TYPED_SIZE

/* clang-format off */
static const Option load_options[] = {
    {FIELD("bots", bots, OPTION_NUMBER), .initial = "1", .unit = "N", .min = 1, .max = MAX_BOTS,
     .help = "How many bots play, shared evenly among the servers."},
    {SECONDS("duration", duration_ms, MAX_SECONDS), .initial = "0",
     .help = "How long to measure once all have joined; 0 plays until Ctrl-C."},
    {SECONDS("ramp", ramp_ms, MAX_RAMP_SECONDS), .initial = "0",
     .help = "Spread the joins over this long; 0 makes about 1,000 a second."},
    {SECONDS("warmup", warmup_ms, MAX_RAMP_SECONDS), .initial = "0",
     .help = "How long to play between the last join and the measuring."},
    {TYPED("stage", typed.stage, "BOTS:SECONDS"), .flag_only = true,
     .help = "Move to this many bots and hold them so long, in place of --bots and --duration; "
             "repeat it for more stages, and add :SECONDS for a ramp of its own."},
    {FIELD("find_capacity", find_capacity, OPTION_SWITCH),
     .help = "Find the most bots that meet the thresholds (unless given, latency_ms.p99<100 "
             "and snapshots.per_bot_second>25), trying up to --bots (4000) for --duration (10) "
             "each."},
    {FIELD("threads", threads, OPTION_NUMBER), .initial = "1", .unit = "N", .min = 1,
     .max = MAX_THREADS, .help = "How many threads serve the bots."},
};

static const Option bot_options[] = {
    {FIELD("behavior", behavior, OPTION_CHOICE), .initial = "play", .unit = "NAME",
     .words = behavior_names,
     .help = "Play as a team-mate, run the reference workload, stand still, or run the workload "
             "and keep leaving and joining."},
    {FIELD("skill", skill, OPTION_CHOICE), .initial = "average", .unit = "LEVEL",
     .words = skill_names,
     .help = "How quickly a bot that plays reacts, and how well it aims."},
    {SECONDS("stay", stay_ms, 3600), .initial = "5", .min = 0.1,
     .help = "How long a churning bot plays before it leaves, give or take a half."},
    {FIELD("room", room, OPTION_TEXT), .unit = "NAME", .size = NAME_SIZE,
     .help = "The room to join; without it, any room with space."},
    {FIELD("password", password, OPTION_TEXT), .unit = "TEXT", .size = PASSWORD_SIZE,
     .secret = true, .help = "The server's password."},
    {TYPED("server_key", typed.key, "HEX"), .help = "Join only a server that has this public key."},
    {FIELD("seed", seed, OPTION_SEED), .initial = "1", .unit = "N",
     .help = "Decides the bots' random choices."},
    {FIELD("name", prefix, OPTION_TEXT), .initial = "bot", .unit = "PREFIX", .size = PREFIX_SIZE,
     .help = "The bots are called PREFIX-1, PREFIX-2 and so on."},
    {TYPED("names", typed.names, "LIST"),
     .help = "Names for the first bots, with commas between them; --name names any others."},
};

static const Option result_options[] = {
    {TYPED("threshold", typed.threshold, "TEST"), .flag_only = true,
     .help = "A bound on a figure of the JSON, such as 'latency_ms.p99<100'; may be repeated."},
    {TYPED("metrics", typed.metrics, "HOST[:PORT]"),
     .help = "The server's HTTP address, to report its tick time and CPU too."},
    {TYPED("json", json_path, "FILE"),
     .help = "Write the results to this file as JSON; - is standard output."},
    {TYPED("html", html_path, "FILE"),
     .help = "Write the results to this file as one web page with charts."},
    {FIELD("commentary", commentary, OPTION_SWITCH),
     .help = "Print the match as the first bot sees it, in place of the progress."},
    {FIELD("quiet", quiet, OPTION_SWITCH), .help = "Print no progress, only the results."},
};
/* clang-format on */

OptionsDesc plan_describe(Plan *plan, OptionGroup groups[PLAN_GROUPS])
{
    memset(plan, 0, sizeof *plan);
    groups[0] = (OptionGroup){"The load", load_options, COUNT_OF(load_options), plan};
    groups[1] = (OptionGroup){"The bots", bot_options, COUNT_OF(bot_options), plan};
    groups[2] = (OptionGroup){"The results", result_options, COUNT_OF(result_options), plan};
    groups[3] = network_conditions_group(&plan->conditions);
    return (OptionsDesc){
        .program = "arcfire-bots",
        .protocol = PROTOCOL_NEWEST,
        .usage = "[ws://]HOST[:PORT][,...] --bots N [OPTIONS]",
        .summary = "Joins Arcfire servers with headless players, each a real client with its own "
                   "socket, and reports what they measured.",
        .footer = "Examples:\n"
                  "$ arcfire-bots localhost --bots 3\n"
                  "$ arcfire-bots ws://localhost '[::1]:7777' --bots 4\n"
                  "$ arcfire-bots localhost --bots 200 --duration 30 --html report.html\n"
                  "$ arcfire-bots localhost --duration 30 --threshold 'latency_ms.p99<100'\n"
                  "$ arcfire-bots localhost --behavior bench --find-capacity --metrics localhost\n"
                  "\n"
                  "Exits with 0 if all went well, 99 if a threshold failed, 1 if a bot could not\n"
                  "join or was dropped, and 2 for bad usage.",
        .groups = groups,
        .group_count = PLAN_GROUPS,
        .max_arguments = OPTIONS_MAX_ARGUMENTS,
    };
}
