/* How to reach the server that is running, in running.json. With it arcfire-ctl needs no options,
 * wherever the server's own came from. */
#pragma once

#include "common/base/address.h"
#include "protocol/secure.h"
#include "server/data/folder.h"

typedef struct Contact {
    Address game, http; /* the port of `http` is 0 when that is off */
    /* Made for this run, so that the host's own token is never written down. Empty when the admin
     * API is off. */
    char admin_token[KEY_TEXT_SIZE];
} Contact;

bool contact_write(const Folder *folder, const Contact *contact, Problem *problem);
void contact_remove(const Folder *folder);

/* `found` is false if no server has left one there. */
bool contact_read(const char *folder_path, Contact *contact, bool *found, Problem *problem);
