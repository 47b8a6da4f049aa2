#include "client/game/settings/join_request.h"

#include <stdio.h>

AddressText join_request_address(const JoinRequest *request)
{
    AddressText address;
    snprintf(address.text, sizeof address.text, "%s:%u", request->server.host,
             request->server.port);
    return address;
}
