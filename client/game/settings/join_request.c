#include "client/game/settings/join_request.h"

_Static_assert((int)ADDRESS_SIZE >= ENDPOINT_TEXT_SIZE, "any address can be stored");

AddressText join_request_address(const JoinRequest *request)
{
    AddressText address;
    endpoint_format(&request->server, address.text);
    return address;
}
