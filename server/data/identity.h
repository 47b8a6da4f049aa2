/* The server's identity key, in identity.json. */
#pragma once

#include "protocol/secure.h"
#include "server/data/folder.h"

/* Makes and saves one if the folder has none. */
bool identity_load(const Folder *folder, KeyPair *identity, Problem *problem);
