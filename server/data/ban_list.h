/* Keeps the banned addresses, of either IP version, in bans.json. A change is on disk before it
 * is reported, and a change that cannot be saved is not made. Fields that this release does not
 * know are kept. */
#pragma once

#include "common/base/address.h"
#include "server/data/data_folder.h"

enum { BAN_LIST_MAX = 10000 };

typedef struct BanList {
    const DataFolder *folder;
    json_t *file;
} BanList;

bool ban_list_load(BanList *list, const DataFolder *folder, Problem *problem);
void ban_list_destroy(BanList *list);

/* An array of {"address", "name", "reason", "since"}. */
json_t *ban_list_entries(const BanList *list);
IpAddress ban_list_ip(const BanList *list, size_t nth);
bool ban_list_contains(const BanList *list, IpAddress ip);

/* The texts must be clean. It replaces any earlier ban of the address. */
bool ban_list_add(BanList *list, IpAddress ip, const char *name, const char *reason,
                  Problem *problem);
bool ban_list_remove(BanList *list, IpAddress ip, Problem *problem);
