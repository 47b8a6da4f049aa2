#include "client/bots/verdict/part.h"

#include "client/bots/stats/field.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

const char *const part_lists[PART_KINDS] = {"stages", "targets", "groups"};
const char *const part_name_fields[PART_KINDS] = {"", "address", "name"};

size_t part_count(const json_t *report, PartKind kind)
{
    size_t count = field_length(report, part_lists[kind]);
    return kind == PART_STAGE ? MAX(count, field_length(report, "settings.stages")) : count;
}

size_t part_count_servers(const json_t *report)
{
    json_t *seen = json_object();
    for (size_t i = 0; i < field_length(report, "targets"); i++) {
        const json_t *target = field_item(report, "targets", i);
        const char *key = field_text(target, "public_key");
        json_object_set_new(seen, *key ? key : field_text(target, "address"), json_true());
    }
    size_t count = json_object_size(seen);
    json_decref(seen);
    return count;
}

json_t *part_find(const json_t *report, PartKey key)
{
    json_t *part = (json_t *)report;
    for (int kind = 0; kind < PART_KINDS; kind++) {
        if (key.at[kind] == 0)
            continue;
        /* A stage lists its servers or its groups only if the run has several. */
        bool is_all =
            part != report && key.at[kind] == 1 && part_count(report, (PartKind)kind) == 1;
        part = is_all ? part : field_item(part, part_lists[kind], key.at[kind] - 1);
    }
    return part;
}

static const char *name_of(const json_t *report, PartKind kind, size_t position)
{
    return field_text(field_item(report, part_lists[kind], position - 1), part_name_fields[kind]);
}

size_t part_position(const json_t *report, PartKind kind, const char *name)
{
    size_t count = part_count(report, kind), length = strlen(name);
    if (!name[strspn(name, "0123456789")]) {
        size_t number = strtoul(name, NULL, 10);
        return number <= count ? number : 0;
    }
    size_t by_host = 0, hosts = 0;
    for (size_t i = 1; kind != PART_STAGE && i <= count; i++) {
        const char *own = name_of(report, kind, i);
        if (strcasecmp(own, name) == 0)
            return i;
        if (strncasecmp(own, name, length) == 0 && own[length] == ':') {
            by_host = i;
            hosts++;
        }
    }
    return hosts == 1 ? by_host : 0;
}

json_t *part_find_in_other(const json_t *other, const json_t *report, PartKey key)
{
    for (PartKind kind = PART_SERVER; kind < PART_KINDS; kind++) {
        if (key.at[kind] == 0)
            continue;
        size_t position = part_position(other, kind, name_of(report, kind, key.at[kind]));
        if (position == 0 && kind == PART_GROUP)
            return NULL;
        key.at[kind] = position ? position : key.at[kind];
    }
    return part_find(other, key);
}

PartLabel part_label(const json_t *report, PartKey key)
{
    PartLabel label = {""};
    if (key.at[PART_STAGE])
        snprintf(label.text, sizeof label.text, "stage %zu", key.at[PART_STAGE]);
    for (PartKind kind = PART_SERVER; kind < PART_KINDS; kind++) {
        size_t used = strlen(label.text);
        if (key.at[kind])
            snprintf(label.text + used, sizeof label.text - used, "%s%s %s", used ? ", " : "",
                     part_kind_names[kind], name_of(report, kind, key.at[kind]));
    }
    return label;
}

bool part_next(const json_t *report, const Threshold *threshold, size_t stage, size_t *turn,
               PartKey *key)
{
    /* The turn is a number with one digit for each kind that the threshold has a * for. */
    size_t rest = (*turn)++;
    for (int kind = PART_KINDS; kind-- > 0;) {
        const char *name = threshold->parts[kind];
        if (kind == PART_STAGE && stage) {
            key->at[kind] = stage;
        } else if (strcmp(name, EVERY_PART) == 0) {
            size_t count = MAX(part_count(report, (PartKind)kind), 1);
            key->at[kind] = rest % count + 1;
            rest /= count;
        } else {
            key->at[kind] = part_position(report, (PartKind)kind, name);
        }
    }
    return rest == 0;
}
