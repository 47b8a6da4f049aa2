#include "server/data/access_file.h"

#include "common/base/calendar.h"
#include "common/base/text.h"
#include "server/data/json_fields.h"

#include <stdio.h>
#include <string.h>

/* Release 0.1.0 reads version 1 of bans.json, which has only single addresses, for good. */
enum { FIRST_VERSION = 1, RICH_BANS_VERSION = 2 };

const char *const access_list_names[ACCESS_KINDS] = {
    [ACCESS_BANS] = "bans",
    [ACCESS_MUTES] = "mutes",
    [ACCESS_ALLOWED] = "allowed",
    [ACCESS_MODERATORS] = "moderators",
};

static FilePath name_of(const AccessFile *file)
{
    FilePath name;
    snprintf(name.text, sizeof name.text, "%s.json", access_list_names[file->kind]);
    return name;
}

static json_t *all_entries(const AccessFile *file)
{
    return json_object_get(file->json, access_list_names[file->kind]);
}

/* Gives NULL, or what is wrong. */
static const char *read_entry(const json_t *json, AccessEntry *entry)
{
    *entry = (AccessEntry){.expires = 0};
    Subject *subject = &entry->subject;
    const char *address = field_text(json, "address"), *identity = field_text(json, "identity");
    const json_t *expires = json_object_get(json, "expires");
    subject->has_range = address[0];
    text_copy_clean(subject->only_name, NAME_SIZE, field_text(json, "only_name"));
    text_copy_clean(entry->reason, sizeof entry->reason, field_text(json, "reason"));
    if (identity[0] && !fingerprint_parse(identity, subject->identity))
        return "has an \"identity\" that is not like \"0123-4567-89ab-cdef\"";
    if (address[0] ? !ip_range_parse(address, &subject->range) : !identity[0])
        return "has no \"address\" such as \"203.0.113.9\" or \"203.0.113.0/24\"";
    if (expires && !json_is_null(expires) &&
        !moment_parse(field_text(json, "expires"), &entry->expires))
        return "\"expires\" at a time that is not like \"2026-01-31T23:59:59Z\"";
    return NULL;
}

AccessEntry access_entry_from_json(const json_t *entry)
{
    AccessEntry read;
    ASSERT(!read_entry(entry, &read));
    return read;
}

static bool check(const AccessFile *file, Problem *problem)
{
    FilePath path = data_folder_path_of(file->folder, name_of(file).text);
    if (!json_is_array(all_entries(file)))
        return problem_set(problem, "%s has no list of \"%s\"; mend it, or move it away", path.text,
                           access_list_names[file->kind]);
    for (size_t i = 0; i < json_array_size(all_entries(file)); i++) {
        AccessEntry entry;
        const char *fault = read_entry(json_array_get(all_entries(file), i), &entry);
        if (!fault && file->kind == ACCESS_MODERATORS && entry.subject.has_range)
            fault = "has an \"address\", but a moderator is known only by an \"identity\"";
        if (fault)
            return problem_set(problem, "%s: %s %zu %s; mend it", path.text,
                               file->kind == ACCESS_BANS ? "ban" : "entry", i + 1, fault);
    }
    return true;
}

bool access_file_load(AccessFile *file, const DataFolder *folder, AccessKind kind, Problem *problem)
{
    *file = (AccessFile){.folder = folder, .kind = kind};
    int newest = kind == ACCESS_BANS ? RICH_BANS_VERSION : FIRST_VERSION;
    if (!data_folder_read(folder, name_of(file).text, newest, &file->json, problem))
        return false;
    if (!file->json)
        file->json = json_pack("{si s[]}", "version", FIRST_VERSION, access_list_names[kind]);
    if (check(file, problem))
        return true;
    access_file_destroy(file);
    return false;
}

void access_file_destroy(AccessFile *file)
{
    json_decref(file->json);
    file->json = NULL;
}

bool access_files_load(AccessFile files[ACCESS_KINDS], const DataFolder *folder, Problem *problem)
{
    memset(files, 0, ACCESS_KINDS * sizeof *files);
    for (AccessKind kind = 0; kind < ACCESS_KINDS; kind++) {
        if (!access_file_load(&files[kind], folder, kind, problem)) {
            access_files_destroy(files);
            return false;
        }
    }
    return true;
}

void access_files_destroy(AccessFile files[ACCESS_KINDS])
{
    for (AccessKind kind = 0; kind < ACCESS_KINDS; kind++)
        access_file_destroy(&files[kind]);
}

json_t *access_file_entries(const AccessFile *file, int64_t moment)
{
    json_t *entries = json_array();
    for (size_t i = 0; i < json_array_size(all_entries(file)); i++) {
        json_t *json = json_array_get(all_entries(file), i);
        AccessEntry entry = access_entry_from_json(json);
        if (access_entry_holds(&entry, moment))
            json_array_append(entries, json);
    }
    return entries;
}

json_t *access_file_find(const AccessFile *file, const Subject *subject, int64_t moment)
{
    for (size_t i = 0; i < json_array_size(all_entries(file)); i++) {
        json_t *json = json_array_get(all_entries(file), i);
        AccessEntry entry = access_entry_from_json(json);
        if (access_entry_holds(&entry, moment) && subjects_equal(&entry.subject, subject))
            return json;
    }
    return NULL;
}

AccessList access_file_compile(const AccessFile *file)
{
    AccessList list = {.count = json_array_size(all_entries(file))};
    if (list.count > 0)
        list.entries = allocate(list.count, sizeof *list.entries);
    for (size_t i = 0; i < list.count; i++)
        list.entries[i] = access_entry_from_json(json_array_get(all_entries(file), i));
    return list;
}

/* The oldest that holds these entries, so that a host can go back a release where that is safe. */
static int version_for(AccessKind kind, const json_t *entries)
{
    for (size_t i = 0; kind == ACCESS_BANS && i < json_array_size(entries); i++) {
        AccessEntry entry = access_entry_from_json(json_array_get(entries, i));
        const Subject *subject = &entry.subject;
        if (entry.expires || subject->identity[0] || subject->only_name[0] ||
            !ip_range_is_single(subject->range))
            return RICH_BANS_VERSION;
    }
    return FIRST_VERSION;
}

/* Takes the entries over. */
static bool save(AccessFile *file, json_t *entries, Problem *problem)
{
    json_t *json = json_copy(file->json);
    json_object_set_new(json, "version", json_integer(version_for(file->kind, entries)));
    json_object_set_new(json, access_list_names[file->kind], entries);
    bool saved = data_folder_write(file->folder, name_of(file).text, json, problem);
    json_decref(saved ? file->json : json);
    if (saved)
        file->json = json;
    return saved;
}

static void set_text(json_t *json, const char *key, const char *text)
{
    if (text[0])
        json_object_set_new(json, key, json_string(text));
}

static json_t *write_subject(const Subject *subject, int64_t moment)
{
    char address[ADDRESS_TEXT_SIZE] = "";
    if (subject->has_range)
        ip_range_format(subject->range, address);
    json_t *json = json_pack("{ss ss ss ss}", "address", address, "name", "", "reason", "", "since",
                             moment_format(moment).text);
    set_text(json, "identity", subject->identity);
    set_text(json, "only_name", subject->only_name);
    return json;
}

/* Takes an earlier entry for the same subject out of `entries`, and gives what a new one starts as.
 */
static json_t *start_entry(json_t *entries, const Subject *subject, int64_t moment, bool *is_new)
{
    json_t *json = write_subject(subject, moment);
    *is_new = true;
    for (size_t i = 0; i < json_array_size(entries); i++) {
        json_t *earlier = json_array_get(entries, i);
        Subject other = access_entry_from_json(earlier).subject;
        if (subjects_equal(&other, subject)) {
            json_t *again = json_copy(earlier);
            json_object_set(again, "address", json_object_get(json, "address"));
            json_object_update_missing(again, json);
            json_array_remove(entries, i);
            json_decref(json);
            *is_new = false;
            return again;
        }
        bool overlaps = subject->identity[0]
                            ? subjects_share_identity(&other, subject)
                            : !subject->only_name[0] && subjects_share_range(&other, subject);
        if (overlaps) {
            set_text(json, "name", field_text(earlier, "name"));
            set_text(json, "reason", field_text(earlier, "reason"));
        }
    }
    return json;
}

json_t *access_file_add(AccessFile *file, const AccessChange *change, int64_t moment,
                        Problem *problem)
{
    const AccessEntry *entry = &change->entry;
    json_t *entries = access_file_entries(file, moment);
    bool is_new;
    json_t *json = start_entry(entries, &entry->subject, moment, &is_new);
    json_array_append_new(entries, json);
    AccessEntry before = access_entry_from_json(json);
    if (is_new || !change->only_lengthens || !access_entry_lasts_to(&before, entry->expires)) {
        bool keeps_words = !is_new && change->by[0] && !field_text(json, "by")[0];
        if (!keeps_words) {
            set_text(json, "name", change->name);
            set_text(json, "reason", entry->reason);
            json_object_del(json, "by");
            set_text(json, "by", change->by);
        }
        json_object_del(json, "expires");
        set_text(json, "expires", entry->expires ? moment_format(entry->expires).text : "");
    }
    if (json_array_size(entries) <= ACCESS_FILE_MAX)
        return save(file, entries, problem) ? json : NULL;
    json_decref(entries);
    problem_set(problem, "there are %d %s already: lift some", ACCESS_FILE_MAX,
                file->kind == ACCESS_BANS ? "bans" : "entries");
    return NULL;
}

bool access_file_remove(AccessFile *file, const json_t *entries, int64_t moment, Problem *problem)
{
    json_t *kept = access_file_entries(file, moment);
    for (size_t i = json_array_size(kept); i-- > 0;)
        for (size_t j = 0; j < json_array_size(entries); j++)
            if (json_array_get(kept, i) == json_array_get(entries, j))
                json_array_remove(kept, i);
    return save(file, kept, problem);
}
