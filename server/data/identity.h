/* The server's identity key, in identity.json. */
#pragma once

#include "protocol/secure.h"
#include "server/data/data_folder.h"

/* Makes and saves one if the folder has none. */
bool identity_load(const DataFolder *folder, KeyPair *identity, Problem *problem);
