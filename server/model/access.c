#include "server/model/access.h"

#include "common/base/calendar.h"
#include "common/base/text.h"

#include <string.h>

bool person_is_same(const Person *a, const Person *b)
{
    if (a->identity[0] || b->identity[0])
        return strcmp(a->identity, b->identity) == 0;
    return ip_same_subscriber(a->ip, b->ip) && strcmp(a->name, b->name) == 0;
}

Subject subject_of_address(IpAddress ip)
{
    return (Subject){.has_range = true, .range = {ip, ip_bits(ip)}};
}

static bool range_covers(IpRange range, IpAddress ip)
{
    return ip_range_is_single(range) ? ip_same_subscriber(range.first, ip)
                                     : ip_range_contains(range, ip);
}

bool subject_covers(const Subject *subject, const Person *person)
{
    if (subject->identity[0] && strcmp(subject->identity, person->identity) == 0)
        return true;
    return subject->has_range && range_covers(subject->range, person->ip) &&
           (!subject->only_name[0] || text_names_match(subject->only_name, person->name));
}

bool subjects_share_range(const Subject *a, const Subject *b)
{
    return a->has_range && b->has_range && a->range.prefix_bits == b->range.prefix_bits &&
           range_covers(a->range, b->range.first);
}

bool subjects_share_identity(const Subject *a, const Subject *b)
{
    return a->identity[0] && strcmp(a->identity, b->identity) == 0;
}

bool subjects_equal(const Subject *a, const Subject *b)
{
    return strcmp(a->identity, b->identity) == 0 && strcmp(a->only_name, b->only_name) == 0 &&
           (a->has_range ? subjects_share_range(a, b) : !b->has_range);
}

const AccessEntry *access_list_find(const AccessList *list, const Person *person, int64_t moment)
{
    const AccessEntry *found = NULL;
    for (size_t i = 0; i < list->count && !(found && found->expires == 0); i++) {
        const AccessEntry *entry = &list->entries[i];
        if (access_entry_holds(entry, moment) && subject_covers(&entry->subject, person) &&
            (!found || entry->expires == 0 || entry->expires > found->expires))
            found = entry;
    }
    return found;
}

Problem access_entry_words(const AccessEntry *entry, const char *opening, int64_t moment)
{
    Problem time_left = {""}, words;
    if (entry->expires)
        problem_set(&time_left, " It ends in %s.", duration_format(entry->expires - moment).text);
    problem_set(&words, "%s%s%s%s", opening, time_left.text, entry->reason[0] ? " Reason: " : "",
                entry->reason);
    return words;
}
