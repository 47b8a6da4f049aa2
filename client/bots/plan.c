#include "client/bots/plan.h"

#include "client/bots/brain.h"

#define FIELD(key, field, kind) .name = (key), .offset = offsetof(Plan, field), .type = (kind)

const Option plan_options[] = {
    {FIELD("bots", bots, OPTION_NUMBER), .initial = "1", .unit = "N", .min = 1,
     .max = PLAN_MAX_BOTS, .help = "How many bots play."},
    {FIELD("duration", duration_ms, OPTION_NUMBER), .initial = "0", .unit = "SECONDS",
     .max = 14 * 24 * 3600, .scale = 1000,
     .help = "How long to play once all have joined; 0 plays until Ctrl-C."},
    {FIELD("behavior", behavior, OPTION_CHOICE), .initial = "play", .unit = "NAME",
     .words = behavior_names,
     .help = "Play as a team-mate, run the reference workload, stand still, or run the workload "
             "and keep leaving and joining."},
    {FIELD("stay", stay_ms, OPTION_NUMBER), .initial = "5", .unit = "SECONDS", .min = 0.1,
     .max = 3600, .scale = 1000,
     .help = "How long a churning bot plays before it leaves, give or take a half."},
    {FIELD("room", room, OPTION_TEXT), .unit = "NAME", .size = NAME_SIZE,
     .help = "The room to join; without it, any room with space."},
    {FIELD("password", password, OPTION_TEXT), .unit = "TEXT", .size = PASSWORD_SIZE,
     .secret = true, .help = "The server's password."},
    {FIELD("seed", seed, OPTION_SEED), .initial = "1", .unit = "N",
     .help = "Decides the bots' random choices."},
    {FIELD("name", prefix, OPTION_TEXT), .initial = "bot", .unit = "PREFIX", .size = PREFIX_SIZE,
     .help = "The bots are called PREFIX-1, PREFIX-2 and so on."},
    {FIELD("commentary", commentary, OPTION_SWITCH),
     .help = "Print the match as the first bot sees it."},
    {FIELD("json", json_path, OPTION_TEXT), .unit = "FILE", .size = REPORT_PATH_SIZE,
     .help = "Also write the results to this file as JSON."},
};

const size_t plan_option_count = COUNT_OF(plan_options);
