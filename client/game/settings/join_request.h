/* A JoinRequest says which server to join, and under what name. It comes from the launch
 * settings or from the join form. */
#pragma once

#include "client/core/session/status.h"
#include "client/game/settings/preferences.h"

typedef struct JoinRequest {
    Endpoint server;
    char name[SENTENCE_SIZE], room[SENTENCE_SIZE];
    char password[PASSWORD_SIZE];
    int32_t spectate;
    RoomWish wish;
    bool room_is_from_link;
    bool pins_server_key; /* in place of any that the launch settings pin */
    uint8_t server_key[KEY_BYTES];
} JoinRequest;

typedef struct AddressText {
    char text[ADDRESS_SIZE];
} AddressText;

/* HOST:PORT, however it was typed. */
AddressText join_request_address(const JoinRequest *request);
