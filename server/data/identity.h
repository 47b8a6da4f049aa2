/* Keeps the server's identity key in identity.json. Players may pin this key, so a file that
 * cannot be read is an error and is never replaced with a new key. */
#pragma once

#include "protocol/secure.h"
#include "server/data/data_folder.h"

#define IDENTITY_NAME "identity.json"

/* Makes and saves one if the folder has none. */
bool identity_load(const DataFolder *folder, KeyPair *identity, Problem *problem);

/* Changes nothing. With no file, the key is all zeros. */
bool identity_read(const DataFolder *folder, KeyPair *identity, Problem *problem);
