#include "server/data/maps/properties.h"

#include "server/data/json_fields.h"
#include "server/data/maps/roles.h"
#include "server/model/stable_hash.h"

#include <fnmatch.h>
#include <stdio.h>
#include <string.h>

#define TITLE_NAMES " name title mapname maptitle "
#define AUTHOR_NAMES " author by creator mapauthor "
#define LOOK_NAMES " look theme scenery "
#define NOTE_NAMES " description note comment licence license copyright credit version url date "

/* The drawing settles the first, and the rest set what a room costs or which board it is on. */
#define DRAWN_RULES "arena_*"
#define HOST_RULES "@(*_pool|*_pool_*|*rewind|difficulty|daily)"

enum { MOST_PROPERTIES = 1024 };

#define LOOK_NAME(constant, name) #name,
static const char *const look_names[] = {MAP_LOOKS(LOOK_NAME) NULL};

typedef struct PropertyReader {
    MapProperties properties;
    MapReport *report;
    int count;
} PropertyReader;

typedef struct PropertyText {
    char text[256];
} PropertyText;

static void append_value(PropertyText *to, const json_t *value)
{
    size_t used = strlen(to->text);
    char *end = to->text + used;
    if (json_is_string(value))
        text_copy(end, sizeof to->text - used, json_string_value(value));
    else if (json_is_number(value))
        snprintf(end, sizeof to->text - used, "%.15g", json_number_value(value));
    else if (json_is_boolean(value))
        text_copy(end, sizeof to->text - used, json_is_true(value) ? "true" : "false");
}

/* On one line. The items of a list are joined with commas. */
static PropertyText text_of(const json_t *value)
{
    PropertyText raw = {""}, line;
    append_value(&raw, value);
    for (size_t i = 0; i < json_array_size(value); i++) {
        size_t used = strlen(raw.text);
        text_copy(raw.text + used, sizeof raw.text - used, i ? ", " : "");
        append_value(&raw, json_object_get(json_array_get(value, i), "value"));
    }
    char *end = raw.text;
    for (const char *at = raw.text; *at; at++)
        if (!strchr(" \t\r\n", *at))
            *end++ = *at;
        else if (end > raw.text && end[-1] != ' ')
            *end++ = ' ';
    *end = '\0';
    text_copy_clean(line.text, sizeof line.text, raw.text);
    text_trim(line.text);
    return line;
}

static void take_text(PropertyReader *reader, char field[MAP_TEXT_SIZE], const char *name,
                      const char *value)
{
    text_copy(field, MAP_TEXT_SIZE, value);
    text_trim(field);
    if (text_name_fault(field))
        field[0] = '\0';
    if (strlen(value) >= MAP_TEXT_SIZE)
        map_warning(reader->report, "the property %s is cut short, to %d bytes: shorten it",
                    map_quote(name).text, MAP_TEXT_SIZE - 1);
}

static void take_look(PropertyReader *reader, const char *value)
{
    static const Option looks = {.type = OPTION_CHOICE, .words = look_names};
    int32_t position;
    Problem why;
    if (option_parse(&looks, &position, value, &why))
        reader->properties.caption.look = (unsigned char)(LOOK_USUAL + position);
    else if (value[0])
        map_warning(reader->report, "the look %s is ignored, since it %s", map_quote(value).text,
                    why.text);
}

/* It may be written as a flag, or as "rules.player_health". */
static const Option *find_rule(const char *name)
{
    PlainName plain = plain_name(name);
    const char *bare = plain.text;
    if (strncmp(bare, "rule", strlen("rule")) == 0)
        bare += strlen("rule");
    for (const Option *rule = rules_options; rule < rules_options + rules_option_count; rule++) {
        PlainName wanted = plain_name(rule->name);
        if (strcmp(bare, wanted.text) == 0 ||
            (bare != plain.text && bare[0] == 's' && strcmp(bare + 1, wanted.text) == 0))
            return rule;
    }
    return NULL;
}

static void set_rule(PropertyReader *reader, const Option *option, const char *name,
                     const char *value)
{
    MapProperties *properties = &reader->properties;
    Rules rules = {0};
    Problem why;
    if (!option_parse(option, &rules, value, &why)) {
        map_error(reader->report, "the property %s is %s, but %s", map_quote(name).text,
                  map_quote(value).text, why.text);
        return;
    }
    MapRule rule = {option, option_load(option, &rules), rule_hash(option, &rules)};
    for (size_t i = 0; i < properties->rule_count; i++) {
        if (properties->rules[i].option != option)
            continue;
        if (properties->rules[i].value != rule.value)
            map_error(reader->report, "two properties set %s: remove one", option->name);
        return;
    }
    properties->rules[properties->rule_count++] = rule;
}

static void take_rule(PropertyReader *reader, const char *name, const char *value)
{
    const Option *rule = find_rule(name);
    if (!rule)
        map_warning(reader->report,
                    "the property %s is ignored: it is not name, author, look or one of the rules "
                    "in `arcfire-server --help`",
                    map_quote(name).text);
    else if (fnmatch(DRAWN_RULES, rule->name, 0) == 0)
        map_warning(reader->report, "the property %s is ignored, since the drawing settles that",
                    map_quote(name).text);
    else if (fnmatch(HOST_RULES, rule->name, FNM_EXTMATCH) == 0)
        map_warning(reader->report, "the property %s is ignored, since only the host can set that",
                    map_quote(name).text);
    else
        set_rule(reader, rule, name, value);
}

static void take_all(PropertyReader *reader, const json_t *properties);

/* The members of a class count as the map's own properties. */
/* NOLINTNEXTLINE(misc-no-recursion): MAP_MOST_NESTING bounds it */
static void take(PropertyReader *reader, const char *name, const json_t *value)
{
    MapCaption *caption = &reader->properties.caption;
    if (++reader->count == MOST_PROPERTIES + 1)
        map_error(reader->report, "it has more than %d properties: remove some", MOST_PROPERTIES);
    if (reader->count > MOST_PROPERTIES || name_is_among(name, NOTE_NAMES))
        return;
    if (json_is_object(value))
        take_all(reader, value);
    else if (name_is_among(name, TITLE_NAMES))
        take_text(reader, caption->title, name, text_of(value).text);
    else if (name_is_among(name, AUTHOR_NAMES))
        take_text(reader, caption->author, name, text_of(value).text);
    else if (name_is_among(name, LOOK_NAMES))
        take_look(reader, text_of(value).text);
    else
        take_rule(reader, name, text_of(value).text);
}

/* They are a list, except in a class and in JSON from before Tiled 1.2. */
/* NOLINTNEXTLINE(misc-no-recursion): MAP_MOST_NESTING bounds it */
static void take_all(PropertyReader *reader, const json_t *properties)
{
    const char *name;
    json_t *value;
    json_object_foreach ((json_t *)properties, name, value)
        take(reader, name, value);
    for (size_t i = 0; i < json_array_size(properties); i++) {
        const json_t *property = json_array_get(properties, i);
        value = json_object_get(property, "value");
        if (strcmp(field_text(property, "type"), "class") == 0 && !json_is_object(value))
            take_all(reader, json_object_get(property, "properties"));
        else
            take(reader, field_text(property, "name"), value);
    }
}

MapProperties map_properties_read(const json_t *root, MapReport *report)
{
    PropertyReader reader = {{.rules = allocate(rules_option_count, sizeof(MapRule))}, report, 0};
    take_all(&reader, json_object_get(root, "properties"));
    return reader.properties;
}

const char *map_look_name(MapLook look)
{
    return look == LOOK_OF_GAME ? NULL : look_names[look - LOOK_USUAL];
}
