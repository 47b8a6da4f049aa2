/* Finds the address at which others on its network can reach this machine. */
#pragma once

#include "common/base/address.h"

/* The first IPv4 address of a network that is connected, or else loopback. */
IpAddress local_network_ip(void);
