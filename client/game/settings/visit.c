#include "client/game/settings/visit.h"

AddressText visit_address(const Visit *visit)
{
    AddressText address;
    snprintf(address.text, sizeof address.text, "%s:%u", visit->server.host, visit->server.port);
    return address;
}
