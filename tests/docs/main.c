/* Prints docs/configuration.md from the server's table of options. */
#include "common/options/sources.h"
#include "server/app/config/config.h"

#include <string.h>

static const char opening[] =
    "# Configuration\n"
    "\n"
    "<!-- Made by scripts/update-docs from the server's table of options. Do not edit. -->\n"
    "\n"
    "Each option is a flag, a variable and a key in the INI file that `--config` names. A flag\n"
    "beats a variable, which beats the file, which beats the preset.\n"
    "\n"
    "| Where | Example |\n"
    "|---|---|\n"
    "| flag | `--room-size 8`; for a switch, `--queries` or `--queries=off` |\n"
    "| variable | `ARCFIRE_ROOM_SIZE=8`; an empty one counts as unset |\n"
    "| secret in a file | `ARCFIRE_PASSWORD_FILE=/run/secrets/password`, or "
    "`ARCFIRE_ADMIN_TOKEN_FILE` |\n"
    "| INI file | `room_size = 8` |\n"
    "\n"
    "`arcfire-server --check-config` prints the settings in effect, and where each came from, as "
    "an\n"
    "INI file. You can save that: what you have not set is a comment, and a secret must be filled "
    "in.\n"
    "It also checks the room types and the files in the data folder.\n"
    "A bad value or an unknown flag or key stops the server with exit code 2, even if\n"
    "something else overrides it. An unknown `ARCFIRE_*` variable is a warning. Those that "
    "Kubernetes\n"
    "or Docker links inject for a service called arcfire are ignored.\n"
    "\n"
    "## The INI file\n"
    "\n"
    "- It may be UTF-8 or UTF-16, with any line ends. Keys may be in any letter case, with `-` or "
    "`_`.\n"
    "- `version = 1` names the format, and may be left out.\n"
    "- Sections are free headings, except that `port` under `[http]` means `http_port`, and so "
    "on.\n"
    "  They confine nothing to a room: that takes [a type of room](hosting.md#types-of-room).\n"
    "- A switch takes `on`, `yes`, `true` or `1`, and `off`, `no`, `false` or `0`.\n"
    "- A comment starts with `#` or `;`. Put a text in quotes to keep those, or spaces at its "
    "ends.\n"
    "  Where a password could be read two ways, the server warns.\n";

static void print_accepted(const Option *option)
{
    if (option->type == OPTION_NUMBER) {
        printf("%.10g to %.10g", option->min, option->max);
        if (strcmp(option->unit, "N") != 0 && strcmp(option->unit, "PORT") != 0)
            printf(" %s", option_name_from(option->unit, strlen(option->unit)).text);
    } else if (option->type == OPTION_SWITCH) {
        printf("`on`, `off`");
    } else if (option->type == OPTION_TEXT) {
        printf("up to %zu bytes", option->size - 1);
    } else if (option->type == OPTION_SEED) {
        printf("a 64-bit number");
    } else {
        printf("%s", option->type == OPTION_SET ? "`none`, or any of " : "");
        for (const char *const *word = option->words; *word; word++)
            printf("`%s`%s", *word, word[1] ? ", " : "");
    }
}

static void print_option(const Option *option)
{
    OptionSource spelling = option_is_file_key(option) ? SOURCE_FILE : SOURCE_FLAG;
    printf("| `%s` | ", option_name_for(spelling, option->name).text);
    if (option->initial)
        printf("`%s` ", option->initial);
    printf("| ");
    print_accepted(option);
    printf(" | %s |\n", option->help);
}

int main(int argc, char **argv)
{
    static Config config;
    ASSERT(config_read(&config, argc, argv, NULL, &(Problem){""}));
    fputs(opening, stdout);
    for (size_t i = 0; i < COUNT_OF(config.groups); i++) {
        const OptionGroup *group = &config.groups[i];
        printf("\n## %s\n\n| Key | Default | Takes | Meaning |\n|---|---|---|---|\n", group->title);
        for (size_t row = 0; row < group->count; row++)
            print_option(&group->table[row]);
    }
    return EXIT_OK;
}
