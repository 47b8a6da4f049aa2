#include "common/base/address.h"

#include <stdio.h>

void address_format(Address address, char text[ADDRESS_TEXT_SIZE])
{
    snprintf(text, ADDRESS_TEXT_SIZE, "%u.%u.%u.%u:%u", address.ip >> 24, address.ip >> 16 & 0xff,
             address.ip >> 8 & 0xff, address.ip & 0xff, address.port);
}
