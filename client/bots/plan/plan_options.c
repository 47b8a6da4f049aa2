#include "client/bots/plan/plan_options.h"

#include "client/bots/ai/brain.h"

#include <string.h>

#define FIELD(key, field, kind) .name = (key), .offset = offsetof(Plan, field), .type = (kind)
#define GROUP_FIELD(key, field, kind) \
    .name = (key), .offset = offsetof(BotGroup, field), .type = (kind)
#define SECONDS(most) .unit = "SECONDS", .scale = 1000, .max = (most)
#define TYPED(key, field, what) FIELD(key, field, OPTION_TEXT), .unit = (what), .size = TYPED_SIZE
#define REPEATED(key, what) TYPED(key, typed.repeated, what), .flag_only = true

/* clang-format off */
static const Option load_options[] = {
    {FIELD("bots", bots, OPTION_NUMBER), .initial = "1", .unit = "N", .min = 1, .max = MAX_BOTS,
     .help = "How many bots play, shared evenly among the servers."},
    {FIELD("duration", duration_ms, OPTION_NUMBER), SECONDS(MAX_SECONDS), .initial = "0",
     .help = "How long to measure once all have joined; 0 plays until Ctrl-C."},
    {FIELD("ramp", ramp_ms, OPTION_NUMBER), SECONDS(MAX_RAMP_SECONDS), .initial = "0",
     .help = "Spread the joins over this long; 0 makes about 1,000 a second."},
    {FIELD("warmup", warmup_ms, OPTION_NUMBER), SECONDS(MAX_RAMP_SECONDS), .initial = "0",
     .help = "How long to play between the last join and the measuring."},
    {REPEATED("stage", "BOTS:SECONDS"),
     .help = "Move to this many bots and hold them so long, in place of --bots and --duration; "
             "repeat it for more stages, and add :SECONDS for a ramp of its own."},
    {FIELD("find_capacity", find_capacity, OPTION_SWITCH),
     .help = "Find the most bots that meet the thresholds (unless given, latency_ms.p99<100 "
             "and snapshots.per_bot_second>25), trying up to --bots (4000) for --duration (10) "
             "each."},
    {TYPED("scenario", scenario_path, "FILE"),
     .help = "An INI file that mixes groups of bots, each under its own [group NAME] with any of "
             "the options for the bots and the network."},
    {FIELD("threads", threads, OPTION_NUMBER), .initial = "1", .unit = "N", .min = 1,
     .max = MAX_THREADS, .help = "How many threads serve the bots."},
    {FIELD("seed", seed, OPTION_SEED), .initial = "1", .unit = "N",
     .help = "Decides the bots' random choices."},
    {TYPED("names", typed.names, "LIST"),
     .help = "Names for the first bots, with commas between them; --name names any others."},
    {TYPED("server_key", typed.key, "HEX"), .help = "Join only a server that has this public key."},
};

static const Option bot_options[] = {
    {GROUP_FIELD("behavior", behavior, OPTION_CHOICE), .initial = "play", .unit = "NAME",
     .words = behavior_names,
     .help = "Play as a team-mate, run the reference workload, stand still, or run the workload "
             "and keep leaving and joining."},
    {GROUP_FIELD("skill", skill, OPTION_CHOICE), .initial = "average", .unit = "LEVEL",
     .words = skill_names,
     .help = "How quickly a bot that plays reacts, and how well it aims."},
    {GROUP_FIELD("stay", stay_ms, OPTION_NUMBER), SECONDS(3600), .initial = "5", .min = 0.1,
     .help = "How long a churning bot plays before it leaves, give or take a half."},
    {GROUP_FIELD("transport", transport, OPTION_CHOICE), .initial = "auto", .unit = "NAME",
     .words = group_transport_names,
     .help = "How to reach the servers; auto goes by each address."},
    {GROUP_FIELD("room", room, OPTION_TEXT), .unit = "NAME", .size = NAME_SIZE,
     .help = "The room to join; without it, any room with space."},
    {GROUP_FIELD("rooms", rooms, OPTION_NUMBER), .initial = "0", .unit = "N", .max = MAX_BOTS,
     .help = "Share the bots among this many rooms of their own."},
    {GROUP_FIELD("party_size", party_size, OPTION_NUMBER), .initial = "0", .unit = "N",
     .max = MAX_BOTS, .help = "Give every so many bots a room of their own."},
    {GROUP_FIELD("room_type", room_type, OPTION_TEXT), .unit = "NAME", .size = LABEL_SIZE,
     .help = "Which of the server's types of room those are."},
    {GROUP_FIELD("password", password, OPTION_TEXT), .unit = "TEXT", .size = PASSWORD_SIZE,
     .secret = true, .help = "The server's password."},
    {GROUP_FIELD("name", prefix, OPTION_TEXT), .initial = "bot", .unit = "PREFIX",
     .size = PREFIX_SIZE, .help = "The bots are called PREFIX-1, PREFIX-2 and so on."},
};

static const Option check_options[] = {
    {REPEATED("threshold", "TEST"),
     .help = "A bound on a figure of the JSON, such as 'latency_ms.p99<100', "
             "'latency_ms.p99.9{stage:2}<150' or 'bots.refused<1%'; may be repeated."},
    {REPEATED("abort_threshold", "TEST"),
     .help = "A threshold that ends the run as soon as it fails."},
    {FIELD("abort_delay", abort_delay_ms, OPTION_NUMBER), SECONDS(MAX_RAMP_SECONDS), .initial = "5",
     .help = "How long to measure before a rate, a share or a percentile can end the run."},
    {TYPED("metrics", typed.metrics, "HOST[:PORT]"),
     .help = "A server's HTTP address, to report its tick time and CPU too; may be repeated."},
};

static const Option output_options[] = {
    {TYPED("json", report_paths[REPORT_JSON], "FILE"),
     .help = "Write the results to this file as JSON; - is standard output."},
    {TYPED("html", report_paths[REPORT_HTML], "FILE"),
     .help = "Write the results to this file as one web page with charts."},
    {TYPED("junit", report_paths[REPORT_JUNIT], "FILE"),
     .help = "Write each check and threshold to this file as a JUnit test case."},
    {TYPED("markdown", report_paths[REPORT_MARKDOWN], "FILE"),
     .help = "Write the summary to this file as Markdown, for a CI page."},
    {TYPED("baseline", baseline_path, "FILE"),
     .help = "Compare with this JSON report of an earlier run, and fail if the server has become "
             "slower; a threshold such as 'change.latency_ms.p99<10%' sets other limits."},
    {FIELD("merge", merge, OPTION_SWITCH), .flag_only = true,
     .help = "Run no bots, but make one report from the JSON reports that are named in place of "
             "servers; - is standard input."},
    {FIELD("commentary", commentary, OPTION_SWITCH),
     .help = "Print the match as the first bot sees it, in place of the progress."},
    {FIELD("quiet", quiet, OPTION_SWITCH), .help = "Print no progress, only the results."},
    {FIELD("no_summary", no_summary, OPTION_SWITCH),
     .help = "Print no summary, warning or cause of failure, for a log that is to hold only a "
             "report."},
};
/* clang-format on */

OptionsDesc plan_describe(Plan *plan, OptionGroup tables[PLAN_TABLES])
{
    memset(plan, 0, sizeof *plan);
    tables[PLAN_LOAD] = (OptionGroup){"The load", load_options, COUNT_OF(load_options), plan};
    tables[PLAN_BOTS] =
        (OptionGroup){"The bots", bot_options, COUNT_OF(bot_options), &plan->defaults};
    tables[PLAN_NETWORK] = network_conditions_group(&plan->defaults.conditions);
    tables[PLAN_CHECKS] = (OptionGroup){"The checks", check_options, COUNT_OF(check_options), plan};
    tables[PLAN_OUTPUT] =
        (OptionGroup){"The results", output_options, COUNT_OF(output_options), plan};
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
                  "$ arcfire-bots localhost --scenario evening.ini --junit results.xml\n"
                  "$ arcfire-bots --merge east.json west.json --html report.html\n"
                  "\n"
                  "Exits with 0 if the planned load ran and held, 99 if a threshold failed, 1 if\n"
                  "the run was cut short or a bot was refused or dropped, and 2 for bad usage.",
        .groups = tables,
        .group_count = PLAN_TABLES,
        .max_arguments = OPTIONS_MAX_ARGUMENTS,
    };
}
