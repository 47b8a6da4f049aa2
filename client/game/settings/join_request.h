/* A JoinRequest says which server to join, and under what name. It comes from the launch
 * settings or from the join form. */
#pragma once

#include "client/game/settings/preferences.h"

typedef struct JoinRequest {
    Endpoint server;
    char name[SENTENCE_SIZE], room[SENTENCE_SIZE];
    char password[PASSWORD_SIZE];
    int32_t spectate;
} JoinRequest;

typedef struct AddressText {
    char text[ADDRESS_SIZE];
} AddressText;

/* HOST:PORT, however it was typed. */
AddressText join_request_address(const JoinRequest *request);
