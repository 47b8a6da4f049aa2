#include "server/app/moderation/target.h"

#include "common/base/text.h"
#include "server/data/access_file.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_CANDIDATES = 20, MOST_ID_DIGITS = 9 };

/* All that a target's text could be. */
typedef struct Readings {
    uint32_t id;      /* or 0 */
    const char *name; /* or NULL */
    NameShape shape;
    Subject literal; /* if it has a range or an identity */
} Readings;

static bool has_literal(const Readings *readings)
{
    return readings->literal.has_range || readings->literal.identity[0];
}

/* The log shows an address with its port, as 203.0.113.9:7777 or [2001:db8::9]:7777. */
static bool read_range(const char *text, IpRange *range)
{
    if (ip_range_parse(text, range))
        return true;
    bool has_brackets = text[0] == '[';
    const char *end = strchr(text, has_brackets ? ']' : ':');
    const char *port = end ? end + has_brackets : NULL;
    if (!port || port[0] != ':' || !port[1] || port[1 + strspn(port + 1, "0123456789")])
        return false;
    char address[TARGET_TEXT_SIZE];
    text_copy(address, (size_t)(end - text) + 1 - has_brackets, text + has_brackets);
    return ip_range_parse(address, range) && !strchr(address, '/');
}

static bool read_target(const Target *target, Readings *readings, Denial *denial)
{
    const char *text = target->text, *digits = text + (text[0] == '#');
    *readings =
        (Readings){.name = target->readings & TARGET_NAME ? text : NULL, .shape = name_shape(text)};
    size_t digit_count = strspn(digits, "0123456789");
    if ((target->readings & TARGET_ID) && !digits[digit_count] && digit_count <= MOST_ID_DIGITS)
        readings->id = (uint32_t)strtoul(digits, NULL, 10);
    Subject *literal = &readings->literal;
    literal->has_range = (target->readings & TARGET_ADDRESS) && read_range(text, &literal->range);
    if (literal->has_range && !ip_is_v4(literal->range.first) &&
        ip_range_is_single(literal->range) && strchr(text, '/'))
        return DENY(denial, STATUS_BAD_REQUEST,
                    "a single IPv6 address always stands for its /64: give it without /128");
    if (!(target->readings & TARGET_IDENTITY) || !fingerprint_parse(text, literal->identity))
        memset(literal->identity, 0, sizeof literal->identity);
    if (target->readings == TARGET_ADDRESS && !literal->has_range)
        return DENY(denial, STATUS_BAD_REQUEST,
                    "the address is not one like 203.0.113.9 or 203.0.113.0/24");
    if (target->readings == TARGET_IDENTITY && !literal->identity[0])
        return DENY(denial, STATUS_BAD_REQUEST, "the identity is not one like 0123-4567-89ab-cdef");
    return true;
}

static bool surely_names(const Readings *readings, const MemberInfo *member)
{
    return readings->id == member->id ||
           (readings->name && text_names_match(member->name, readings->name));
}

/* The second player to ask for a name is given it with a number after it. */
static bool may_name(const Readings *readings, const MemberInfo *member)
{
    return readings->id == member->id ||
           (readings->name && (name_shapes_alike(member->name_shape, readings->shape) ||
                               strcmp(member->person.name, readings->name) == 0));
}

typedef struct Candidates {
    const MemberInfo *members[MOST_CANDIDATES];
    size_t count;
} Candidates;

/* An earlier visit of someone who is already among them does not count again. */
static Candidates find_candidates(const Readings *readings, const Roster *roster)
{
    Candidates found = {.count = 0};
    ROSTER_EACH (member, roster) {
        bool is_new = found.count < MOST_CANDIDATES && may_name(readings, member);
        for (size_t i = 0; is_new && member->presence == PRESENCE_GONE && i < found.count; i++)
            is_new = !person_is_same(&found.members[i]->person, &member->person);
        if (is_new)
            found.members[found.count++] = member;
    }
    return found;
}

static bool ask_which(const Readings *readings, const Candidates *found, const Roster *roster,
                      Denial *denial)
{
    json_t *members = json_array();
    for (size_t i = 0; i < found->count; i++)
        json_array_append_new(members, roster_member_json(roster, found->members[i]));
    denial->details = json_pack("{so}", "candidates", members);
    if (has_literal(readings))
        return DENY(denial, STATUS_CONFLICT,
                    "that is both an %s and a player's name: say which you mean",
                    readings->literal.has_range ? "address" : "identity");
    if (readings->id && found->count > 1)
        return DENY(denial, STATUS_CONFLICT,
                    "that is one player's id and another's name: say which you mean");
    if (found->count == 1)
        return DENY(denial, STATUS_CONFLICT,
                    "nobody has just that name, but one is like it: give an id");
    return DENY(denial, STATUS_CONFLICT, "%zu players have that name or one like it: give an id",
                found->count);
}

bool target_find(const Target *target, const Roster *roster, FoundTarget *found, Denial *denial)
{
    Readings readings;
    if (!read_target(target, &readings, denial))
        return false;
    Candidates candidates = find_candidates(&readings, roster);
    *found = (FoundTarget){candidates.count ? candidates.members[0] : NULL, readings.literal};
    size_t meanings = candidates.count + has_literal(&readings);
    if (meanings == 0)
        return DENY(denial, STATUS_NOT_FOUND, "no player has that id or name%s: list the players",
                    target->readings & TARGET_ADDRESS ? ", and it is no address or identity" : "");
    return (meanings == 1 && (!found->member || surely_names(&readings, found->member))) ||
           ask_which(&readings, &candidates, roster, denial);
}

static bool is_about_member(const json_t *entry, const Subject *subject, const MemberInfo *member)
{
    if (member->person.identity[0] && strcmp(subject->identity, member->person.identity) == 0)
        return true;
    const char *name = json_string_value(json_object_get(entry, "name"));
    return subject_covers(subject, &member->person) &&
           (subject->only_name[0] || (ip_range_is_single(subject->range) && name && name[0]));
}

/* Gives the readings by which an entry is about the target. */
static unsigned match_entry(const Readings *readings, const MemberInfo *member, const json_t *entry)
{
    Subject subject = access_entry_from_json(entry).subject;
    const char *name = json_string_value(json_object_get(entry, "name"));
    if (subjects_share_range(&readings->literal, &subject) ||
        subjects_share_identity(&readings->literal, &subject))
        return TARGET_ADDRESS;
    if (member && is_about_member(entry, &subject, member))
        return TARGET_ID;
    return readings->name && name && !text_fault(name) && text_names_match(name, readings->name)
               ? TARGET_NAME
               : 0;
}

static bool are_about_one_person(const json_t *entries)
{
    Subject first = access_entry_from_json(json_array_get(entries, 0)).subject;
    for (size_t i = 1; i < json_array_size(entries); i++) {
        Subject other = access_entry_from_json(json_array_get(entries, i)).subject;
        if (first.identity[0] && other.identity[0] ? !subjects_share_identity(&first, &other)
                                                   : !subjects_share_range(&first, &other))
            return false;
    }
    return true;
}

static void deny_for_no_entry(const Target *target, const Person *person, const json_t *entries,
                              const char *state, Denial *denial)
{
    DENY(denial, STATUS_NOT_FOUND, "%s is not %s: see the list", target->text, state);
    for (size_t i = 0; person && i < json_array_size(entries); i++) {
        const json_t *entry = json_array_get(entries, i);
        Subject subject = access_entry_from_json(entry).subject;
        if (subject_covers(&subject, person))
            DENY(denial, STATUS_NOT_FOUND, "%s is not %s by itself, but with all of %s: give that",
                 target->text, state, json_string_value(json_object_get(entry, "address")));
    }
}

json_t *target_find_entries(const Target *target, const Roster *roster, const json_t *entries,
                            const char *state, Denial *denial)
{
    Readings readings;
    if (!read_target(target, &readings, denial))
        return NULL;
    const MemberInfo *by_id = NULL, *named = NULL;
    ROSTER_EACH (member, roster) {
        by_id = member->id == readings.id ? member : by_id;
        named = !named && surely_names(&readings, member) ? member : named;
    }
    json_t *found = json_array();
    unsigned ways = 0;
    for (size_t i = 0; i < json_array_size(entries); i++) {
        unsigned way = match_entry(&readings, by_id, json_array_get(entries, i));
        ways |= way;
        if (way)
            json_array_append(found, json_array_get(entries, i));
    }
    /* They may have changed their name since they were put on the list. */
    for (size_t i = 0; !ways && named && i < json_array_size(entries); i++)
        if (match_entry(&readings, named, json_array_get(entries, i)))
            json_array_append(found, json_array_get(entries, i));

    if (json_array_size(found) == 0) {
        Person at_address = {.ip = readings.literal.range.first};
        const Person *person = named ? &named->person : NULL;
        deny_for_no_entry(target, readings.literal.has_range ? &at_address : person, entries, state,
                          denial);
    } else if ((ways & TARGET_NAME) && !are_about_one_person(found)) {
        denial->details = json_pack("{sO}", "entries", found);
        DENY(denial, STATUS_CONFLICT, "several who are %s fit that: give an identity or an address",
             state);
    } else {
        return found;
    }
    json_decref(found);
    return NULL;
}
