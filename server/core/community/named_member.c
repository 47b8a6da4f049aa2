#include "server/core/community/named_member.h"

#include "common/base/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_READINGS = NAME_SIZE / 2 + 2, MOST_CANDIDATES = 3 };

/* One way to split the text into a name and the rest. */
typedef struct NameReading {
    NameShape shape;
    uint32_t id;  /* if the name is like #12; or 0 */
    size_t words; /* or 0 if it is in quotes */
    const char *rest;
} NameReading;

typedef struct NameSearch {
    NameReading readings[MOST_READINGS];
    size_t reading_count;
    MemberInfo found[MOST_CANDIDATES];
    size_t found_count;
    const NameReading *chosen;
} NameSearch;

static void add_reading(NameSearch *search, const char *name, size_t length, size_t words,
                        const char *rest)
{
    if (length == 0 || length >= NAME_SIZE || search->reading_count == MOST_READINGS)
        return;
    char typed[NAME_SIZE], *end = typed;
    text_copy(typed, length + 1, name);
    unsigned long id = typed[0] == '#' ? strtoul(typed + 1, &end, 10) : 0;
    search->readings[search->reading_count++] =
        (NameReading){name_shape(typed), *end || id > UINT32_MAX ? 0 : (uint32_t)id, words,
                      rest + strspn(rest, " ")};
}

static void list_readings(NameSearch *search, const char *text)
{
    const char *closing_quote = text[0] == '"' ? strchr(text + 1, '"') : NULL;
    if (closing_quote)
        add_reading(search, text + 1, (size_t)(closing_quote - text - 1), 0, closing_quote + 1);
    size_t words = 0;
    for (const char *end = text; *end; end += strspn(end, " ")) {
        end += strcspn(end, " ");
        add_reading(search, text, (size_t)(end - text), ++words, end);
    }
}

static const NameReading *find_reading(const NameSearch *search, uint32_t id, NameShape shape)
{
    for (size_t i = 0; i < search->reading_count; i++)
        if (search->readings[i].id == id || name_shapes_alike(search->readings[i].shape, shape))
            return &search->readings[i];
    return NULL;
}

static void consider(NameSearch *search, const MemberInfo *member, const NameReading *reading)
{
    for (size_t i = 0; i < search->found_count; i++)
        if (search->found[i].id == member->id ||
            (member->presence == PRESENCE_GONE &&
             person_is_same(&search->found[i].person, &member->person)))
            return;
    if (search->found_count < MOST_CANDIDATES)
        search->found[search->found_count++] = *member;
    search->chosen = reading;
}

/* What follows the chosen reading may be the mistyped end of a longer name. */
static const NameReading *find_start(const NameSearch *search, const char *name)
{
    const NameReading *reading = search->chosen;
    size_t length = 0;
    for (size_t i = 0; i < reading->words; i++) {
        length += strspn(name + length, " ");
        length += strcspn(name + length, " ");
    }
    if (!name[length])
        return NULL;
    char start[NAME_SIZE];
    text_copy(start, length + 1, name);
    return name_shapes_alike(name_shape(start), reading->shape) ? reading : NULL;
}

static const NameReading *match(const NameSearch *search, uint32_t id, const char *name,
                                NameShape shape, bool by_start)
{
    return by_start ? find_start(search, name) : find_reading(search, id, shape);
}

static void search_room(NameSearch *search, const RoomDirectory *directory, const Room *room,
                        bool by_start, Micros now)
{
    const NameReading *reading;
    MEMBERS_EACH (seat, &room->members) {
        if ((reading = match(search, seat->id, seat->name, seat->name_shape, by_start))) {
            MemberInfo present = room_describe_member(seat);
            consider(search, &present, reading);
        }
    }
    const MemberInfo *gone;
    for (size_t nth = 0; (gone = departures_at(&directory->departures, nth, now)); nth++)
        if (gone->room_id == room->id &&
            (reading = match(search, gone->id, gone->name, gone->name_shape, by_start)))
            consider(search, gone, reading);
}

static bool ask_which(const NameSearch *search, Problem *refusal)
{
    problem_set(refusal, "Give the number of the one you mean:");
    for (size_t i = 0; i < search->found_count; i++) {
        const MemberInfo *member = &search->found[i];
        size_t length = strlen(refusal->text);
        snprintf(refusal->text + length, sizeof refusal->text - length, "%s #%u for %s%s",
                 i ? "," : "", member->id, text_quote(member->name).text,
                 member->presence == PRESENCE_GONE ? " who left" : "");
    }
    return false;
}

bool named_member_find(const RoomDirectory *directory, const Room *room, const char **text,
                       MemberInfo *member, Problem *refusal, Micros now)
{
    NameSearch search = {.reading_count = 0};
    list_readings(&search, *text + strspn(*text, " "));
    search_room(&search, directory, room, false, now);
    if (search.found_count == 1 && search.chosen->words && search.chosen->id != search.found[0].id)
        search_room(&search, directory, room, true, now);

    if (search.found_count == 0)
        return problem_set(refusal, "Nobody in this room has that name. Type all of it.");
    if (search.found_count > 1)
        return ask_which(&search, refusal);
    *member = search.found[0];
    *text = search.chosen->rest;
    return true;
}
