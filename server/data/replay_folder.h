/* The folder of replays in the data folder. Only a file with a name that the server gave it counts
 * as a replay here, so a host keeps one for good by renaming it. */
#pragma once

#include "server/data/data_folder.h"

#define REPLAY_FOLDER "replays"

/* `name` is as in protocol/replay_name.h. */
FilePath replay_path(const DataFolder *folder, const char *name);
bool replay_exists(const DataFolder *folder, const char *name);
/* It does nothing unless the name is a valid one. */
void replay_remove(const DataFolder *folder, const char *name);

/* Both give 0, or an errno. The second gives ENOENT if the replay has been removed meanwhile. */
int replay_create(const DataFolder *folder, const char *name, const uint8_t *bytes, size_t size);
int replay_append(const DataFolder *folder, const char *name, const uint8_t *bytes, size_t size);

/* If the replays take more than `most_bytes`, removes those that were written longest ago until
 * they take nine tenths of that. Gives what they take afterwards. */
int64_t replays_prune(const DataFolder *folder, int64_t most_bytes);
