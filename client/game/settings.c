#include "client/game/settings.h"

#include "common/base/options.h"

static const Option table[] = {
    {.name = "name",
     .type = OPTION_TEXT,
     .offset = offsetof(Settings, name),
     .size = SENTENCE_SIZE,
     .initial = "Player",
     .unit = "NAME",
     .help = "What the others see you as."},
    {.name = "room",
     .type = OPTION_TEXT,
     .offset = offsetof(Settings, room),
     .size = SENTENCE_SIZE,
     .unit = "NAME",
     .help = "The room to join or open; without it, any room with space."},
    {.name = "password",
     .type = OPTION_TEXT,
     .offset = offsetof(Settings, password),
     .size = PASSWORD_SIZE,
     .secret = true,
     .unit = "TEXT",
     .help = "The server's password, if it has one."},
    {.name = "spectate",
     .type = OPTION_SWITCH,
     .offset = offsetof(Settings, spectate),
     .help = "Watch without playing."},
    {.name = "max_fps",
     .type = OPTION_NUMBER,
     .offset = offsetof(Settings, max_fps),
     .initial = "240",
     .min = 30,
     .max = 500,
     .unit = "N",
     .help = "The most frames to draw in a second, however fast the display is."},
    {.name = "trace",
     .type = OPTION_TEXT,
     .offset = offsetof(Settings, trace_path),
     .size = PATH_SIZE,
     .unit = "FILE",
     .help = "Write what the client hears and shows, chat included, as lines of JSON."},
};

static const char controls_help[] = "Controls:\n"
                                    "  WASD or arrows  step; when watching, move the camera\n"
                                    "  left button     fire a bolt; when watching, next player\n"
                                    "  right button    fire a lob, which flies over walls\n"
                                    "  Tab             show the scoreboard\n"
                                    "  Enter           chat";

bool settings_read(Settings *settings, int argc, char *const *argv, ExitCode *code)
{
    *settings = (Settings){0};
    OptionGroup groups[] = {{"Options", table, COUNT_OF(table), settings},
                            impairment_group(&settings->impairment)};
    OptionsDesc desc = {
        .program = "arcfire",
        .usage = "[HOST[:PORT]] [OPTIONS]",
        .summary = "Plays Arcfire in a window. With no address, it joins a server on localhost.",
        .footer = controls_help,
        .groups = groups,
        .group_count = COUNT_OF(groups),
        .max_arguments = 1,
    };
    Options options;
    if (!options_start(&options, desc, argc, argv, code))
        return false;

    const char *address = options.argument_count ? options.arguments[0] : "localhost";
    Problem problem;
    if (endpoint_parse(address, DEFAULT_PORT, &settings->server, &problem))
        return true;
    fprintf(stderr, "%s: %s\n", desc.program, problem.text);
    *code = EXIT_USAGE;
    return false;
}
