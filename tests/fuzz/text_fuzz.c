/* What people type: names and chat, addresses, keys, and settings from every source. Whatever is
 * accepted must read back the same once it is printed, and whatever is refused must say why. */
#include "common/base/text.h"
#include "common/net/endpoint.h"
#include "common/rules/rules.h"
#include "protocol/secure.h"
#include "tests/fuzz/actions.h"
#include "tests/fuzz/fuzz.h"
#include "tests/fuzz/script.h"
#include "tests/support/sample_options.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/mman.h>
#include <unistd.h>

enum { MAX_WORDS = 16, VALUE_SIZE = 1024 };

static void check_copies(const char *text, size_t size)
{
    char *copy = allocate(size, 1);
    bool clean = !text_fault(text);
    text_copy(copy, size, text);
    ASSERT(strncmp(copy, text, strlen(copy)) == 0 && !(clean && text_fault(copy)));
    text_copy_clean(copy, size, text);
    ASSERT(!text_fault(copy));
    if (clean && strlen(text) < size)
        ASSERT(strcmp(copy, text) == 0);
    free(copy);
}

static void check_texts(Step step)
{
    size_t size = step_u8(&step) + 1u;
    char *text = step_text(&step), *other = step_text(&step);
    check_copies(text, size);
    ASSERT(text_names_match(text, text));
    ASSERT(text_names_match(text, other) == text_names_match(other, text));

    bool clean = !text_fault(text), is_name = !text_name_fault(text);
    size_t length = strlen(text);
    text_trim(text);
    ASSERT(!is_name || (clean && strlen(text) == length));
    ASSERT(!(clean && text_fault(text)));
    free(text);
    free(other);
}

static void check_parser(const char *text,
                         bool (*parse)(const char *, uint16_t, Endpoint *, Problem *))
{
    char printed[ENDPOINT_TEXT_SIZE];
    Endpoint first, second;
    Problem problem = {0};
    if (!parse(text, 1, &first, &problem)) {
        ASSERT(problem.text[0] && !text_fault(problem.text));
        return;
    }
    endpoint_format(&first, printed);
    ASSERT(parse(printed, 2, &second, &problem));
    ASSERT(first.port > 0 && first.port == second.port && first.scheme == second.scheme);
    ASSERT(strcmp(first.host, second.host) == 0 && strcmp(first.path, second.path) == 0);
}

static void check_endpoint(Step step)
{
    char *text = step_text(&step);
    check_parser(text, endpoint_parse);
    check_parser(text, endpoint_parse_server);
    free(text);
}

static void check_key(Step step)
{
    char *text = step_text(&step), printed[KEY_TEXT_SIZE];
    uint8_t key[KEY_BYTES];
    if (key_from_text(text, key)) {
        key_to_text(key, printed);
        ASSERT(strcasecmp(text, printed) == 0);
    }
    free(text);
}

static void check_option(Step step)
{
    size_t row = step_u8(&step) % (COUNT_OF(sample_table) + rules_option_count);
    Option option = row < COUNT_OF(sample_table) ? sample_table[row]
                                                 : rules_options[row - COUNT_OF(sample_table)];
    option.offset = 0;
    char *text = step_text(&step), printed[VALUE_SIZE];
    char first[VALUE_SIZE] = {0}, second[VALUE_SIZE] = {0};
    Problem problem = {0};
    if (option_parse(&option, first, text, &problem)) {
        option_format(&option, first, printed, sizeof printed);
        ASSERT(option_parse(&option, second, printed, &problem));
        /* A client checks the server's rules this way. */
        if (option.type != OPTION_TEXT && option.type != OPTION_SEED)
            ASSERT(option_store(&option, second, option_load(&option, first)));
    } else {
        ASSERT(problem.text[0]);
    }
    ASSERT(memcmp(first, second, sizeof first) == 0);
    free(text);
}

/* The path of the one file that this target reads, which is in memory and now holds these bytes. */
static char *file_of(const void *bytes, size_t size)
{
    static int file;
    static char path[sizeof "/proc/self/fd/-2147483648"];
    if (!path[0]) {
        file = memfd_create("settings", MFD_CLOEXEC);
        snprintf(path, sizeof path, "/proc/self/fd/%d", file);
    }
    ASSERT(ftruncate(file, 0) == 0 && pwrite(file, bytes, size, 0) == (ssize_t)size);
    return path;
}

static bool read_file(SampleProgram *program, const void *bytes, size_t size)
{
    return sample_read(program, WORDS("sample", "--config", file_of(bytes, size)), NULL);
}

static void check_printed_settings(const SampleProgram *program)
{
    char *printed = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&printed, &size);
    options_print_ini(&program->options, out);
    fclose(out);
    static SampleProgram again;
    /* The printed file hides any secret, which has to come from elsewhere. */
    ASSERT(sample_read(&again, WORDS("sample", "--config", file_of(printed, size)),
                       WORDS("ARCFIRE_PASSWORD=x")));
    free(printed);
    for (const Option *option = sample_table; option < sample_table + COUNT_OF(sample_table);
         option++) {
        if (option->secret || option->flag_only || option->offset == offsetof(Sample, config))
            continue;
        char was[VALUE_SIZE], is[VALUE_SIZE];
        option_format(option, &program->values, was, sizeof was);
        option_format(option, &again.values, is, sizeof is);
        ASSERT(strcmp(was, is) == 0);
    }
}

/* A variable such as ARCFIRE_PASSWORD_FILE names a file, so its value is put in one. */
static char *take_variable(Step *step)
{
    char *variable = step_text(step), *equals = strchr(variable, '='), *changed;
    if (!equals || !strcasestr(variable, "file"))
        return variable;
    *equals = '\0';
    ASSERT(asprintf(&changed, "%s=%s", variable, file_of(equals + 1, strlen(equals + 1))) > 0);
    free(variable);
    return changed;
}

/* Without the option that names a file, so that no input can open one of the machine's. */
static bool read_words(SampleProgram *program, Step step, bool as_variables)
{
    char *words[MAX_WORDS + 1] = {"sample"};
    int count = 1;
    while (count < MAX_WORDS && step.size > 0)
        words[count++] = as_variables ? take_variable(&step) : step_text(&step);
    OptionsDesc desc = sample_desc(program, as_variables ? words + 1 : NULL);
    desc.owns_variables = true;
    ASSERT(program->groups[0].table->offset == offsetof(Sample, config));
    program->groups[0].table++;
    program->groups[0].count--;
    bool good =
        options_read(&program->options, desc, as_variables ? 1 : count, words, &program->problem);
    while (--count > 0)
        free(words[count]);
    return good;
}

static void check_settings(Step step, TextAction source)
{
    static SampleProgram program;
    program.problem.text[0] = '\0';
    if (source == TEXT_FILE ? read_file(&program, step.bytes, step.size)
                            : read_words(&program, step, source == TEXT_VARIABLES))
        check_printed_settings(&program);
    else
        ASSERT(program.problem.text[0]);
}

static void act(Step step)
{
    TextAction action = (TextAction)(step.action % TEXT_ACTIONS);
    if (action == TEXT_CHECK)
        check_texts(step);
    else if (action == TEXT_ENDPOINT)
        check_endpoint(step);
    else if (action == TEXT_KEY)
        check_key(step);
    else if (action == TEXT_OPTION)
        check_option(step);
    else
        check_settings(step, action);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    fuzz_reset();
    Script script = script_of(bytes, size);
    for (Step step; script_next(&script, &step);)
        act(step);
    return 0;
}
