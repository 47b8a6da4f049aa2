/* A running server writes its addresses and an admin token to running.json in its data folder.
 * arcfire-ctl reads that file, so it needs no options however the server was configured. */
#pragma once

#include "common/base/address.h"
#include "protocol/secure.h"
#include "server/data/data_folder.h"

typedef struct RuntimeFile {
    Address game, http; /* the port of `http` is 0 when that is off */
    /* Made for this run, so that the host's own token is never written down. Empty when the admin
     * API is off. */
    char admin_token[KEY_TEXT_SIZE];
    /* The same, but never empty. It is good for a reload even while the admin API is off. */
    char local_token[KEY_TEXT_SIZE];
} RuntimeFile;

bool runtime_file_write(const DataFolder *folder, const RuntimeFile *runtime, Problem *problem);

/* A file that its owner has linked, mounted or shared is emptied instead, so that it stays so. */
void runtime_file_remove(const DataFolder *folder);

/* `found` is false if no server has left one there. */
bool runtime_file_read(const char *folder_path, RuntimeFile *runtime, bool *found,
                       Problem *problem);
