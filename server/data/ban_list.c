#include "server/data/ban_list.h"

#include "common/base/address.h"

#include <time.h>

#define FILE_NAME "bans.json"

enum { VERSION = 1, TIME_SIZE = 32 };

json_t *ban_list_entries(const BanList *list)
{
    return json_object_get(list->file, "bans");
}

static bool read_ip(const BanList *list, size_t nth, IpAddress *ip)
{
    const json_t *entry = json_array_get(ban_list_entries(list), nth);
    const char *text = json_string_value(json_object_get(entry, "address"));
    return text && ip_parse(text, ip);
}

static bool check(const BanList *list, Problem *problem)
{
    FilePath path = data_folder_path_of(list->folder, FILE_NAME);
    if (!json_is_array(ban_list_entries(list)))
        return problem_set(problem, "%s has no list of \"bans\"; mend it, or move it away",
                           path.text);
    IpAddress ip;
    for (size_t i = 0; i < json_array_size(ban_list_entries(list)); i++)
        if (!read_ip(list, i, &ip))
            return problem_set(problem,
                               "%s: ban %zu has no \"address\" such as \"203.0.113.9\"; mend it",
                               path.text, i + 1);
    return true;
}

bool ban_list_load(BanList *list, const DataFolder *folder, Problem *problem)
{
    *list = (BanList){.folder = folder};
    if (!data_folder_read(folder, FILE_NAME, VERSION, &list->file, problem))
        return false;
    if (!list->file)
        list->file = json_pack("{si s[]}", "version", VERSION, "bans");
    if (check(list, problem))
        return true;
    ban_list_destroy(list);
    return false;
}

void ban_list_destroy(BanList *list)
{
    json_decref(list->file);
    list->file = NULL;
}

IpAddress ban_list_ip(const BanList *list, size_t nth)
{
    IpAddress ip = {0};
    ASSERT(read_ip(list, nth, &ip));
    return ip;
}

bool ban_list_contains(const BanList *list, IpAddress ip)
{
    for (size_t i = 0; i < json_array_size(ban_list_entries(list)); i++)
        if (ip_equal(ban_list_ip(list, i), ip))
            return true;
    return false;
}

/* Saves the list with `entry`, which may be NULL, in place of whatever it has for the address. */
static bool replace(BanList *list, IpAddress ip, json_t *entry, Problem *problem)
{
    json_t *file = json_copy(list->file), *entries = json_array();
    json_object_set_new(file, "bans", entries);
    for (size_t i = 0; i < json_array_size(ban_list_entries(list)); i++)
        if (!ip_equal(ban_list_ip(list, i), ip))
            json_array_append(entries, json_array_get(ban_list_entries(list), i));
    if (entry)
        json_array_append_new(entries, entry);

    bool saved = entry && json_array_size(entries) > BAN_LIST_MAX
                     ? problem_set(problem, "there are %d bans already: lift some", BAN_LIST_MAX)
                     : data_folder_write(list->folder, FILE_NAME, file, problem);
    json_decref(saved ? list->file : file);
    if (saved)
        list->file = file;
    return saved;
}

bool ban_list_add(BanList *list, IpAddress ip, const char *name, const char *reason,
                  Problem *problem)
{
    char address[ADDRESS_TEXT_SIZE], since[TIME_SIZE];
    ip_format(ip, address);
    struct tm utc;
    strftime(since, sizeof since, "%Y-%m-%dT%H:%M:%SZ", gmtime_r(&(time_t){time(NULL)}, &utc));
    json_t *entry = json_pack("{ss ss ss ss}", "address", address, "name", name, "reason", reason,
                              "since", since);
    ASSERT(entry);
    return replace(list, ip, entry, problem);
}

bool ban_list_remove(BanList *list, IpAddress ip, Problem *problem)
{
    return replace(list, ip, NULL, problem);
}
