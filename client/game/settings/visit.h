/* Which server to join, and as whom: from the command line or from the form. */
#pragma once

#include "client/game/settings/preferences.h"

typedef struct Visit {
    Endpoint server;
    char name[SENTENCE_SIZE], room[SENTENCE_SIZE];
    char password[PASSWORD_SIZE];
    int32_t spectate;
} Visit;

typedef struct AddressText {
    char text[ADDRESS_SIZE];
} AddressText;

/* HOST:PORT, however it was typed. */
AddressText visit_address(const Visit *visit);
