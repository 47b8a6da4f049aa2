/* A made-up program with an option of each kind, for the tests of the options. */
#pragma once

#include "common/options/options.h"

typedef struct Sample {
    char config[256], name[512], password[32];
    int32_t port, http_port, room_size, check;
    int32_t speed, mode, layers, friendly_fire;
    uint64_t seed;
} Sample;

#define SAMPLE(field, kind)                                                   \
    .name = #field, .type = OPTION_##kind, .offset = offsetof(Sample, field), \
    .size = sizeof(((Sample *)0)->field), .help = "Sets the " #field " of this made-up program."

static const char *const sample_modes[] = {"coop", "versus", NULL};
static const char *const sample_layers[] = {"walls", "players", "enemies", NULL};

static const Option sample_table[] = {
    {SAMPLE(config, TEXT), .unit = "FILE"},
    {SAMPLE(check, SWITCH), .flag_only = true},
    {SAMPLE(name, TEXT), .unit = "TEXT", .initial = "Arcfire"},
    {SAMPLE(password, TEXT), .unit = "TEXT", .secret = true},
    {SAMPLE(port, NUMBER), .unit = "N", .initial = "7777", .min = 1, .max = 65535},
    {SAMPLE(http_port, NUMBER), .unit = "N", .initial = "7778", .max = 65535},
    {SAMPLE(room_size, NUMBER), .unit = "N", .initial = "16", .min = 1, .max = 1000},
    {SAMPLE(speed, NUMBER), .unit = "UNITS", .initial = "0.3", .min = 0.1, .max = 50,
     .scale = 1024},
    {SAMPLE(mode, CHOICE), .unit = "MODE", .initial = "coop", .words = sample_modes},
    {SAMPLE(layers, SET), .unit = "LAYERS", .initial = "walls", .words = sample_layers},
    {SAMPLE(friendly_fire, SWITCH), .initial = "off"},
    {SAMPLE(seed, SEED), .unit = "N"},
};

/* The table's first rows are the server's, and the rest are the game's. */
enum { SAMPLE_SERVER_ROWS = 7 };

/* A list that ends with NULL, as argv and environ do. */
#define WORDS(...) ((char *[]){__VA_ARGS__, NULL})

/* The program, and what it last read. */
typedef struct SampleProgram {
    Sample values;
    OptionGroup groups[2];
    Options options;
    Problem problem;
} SampleProgram;

static inline OptionsDesc sample_desc(SampleProgram *program, char *const *environment)
{
    program->groups[0] =
        (OptionGroup){"Server", sample_table, SAMPLE_SERVER_ROWS, &program->values};
    program->groups[1] =
        (OptionGroup){"Game", sample_table + SAMPLE_SERVER_ROWS,
                      COUNT_OF(sample_table) - SAMPLE_SERVER_ROWS, &program->values};
    return (OptionsDesc){
        .program = "sample",
        .usage = "[HOST] [OPTIONS]",
        .groups = program->groups,
        .group_count = COUNT_OF(program->groups),
        .max_arguments = 1,
        .environment = environment,
        .owns_variables = true,
    };
}

static inline bool sample_read(SampleProgram *program, char *const *argv, char *const *environment)
{
    int argc = 0;
    while (argv[argc])
        argc++;
    return options_read(&program->options, sample_desc(program, environment), argc, argv,
                        &program->problem);
}
