/* The window's options for Host. */
#pragma once

#include "common/net/endpoint.h"
#include "common/options/options.h"

/* All zeros stands for every address and the usual port. */
typedef struct HostingOptions {
    char bind[ENDPOINT_TEXT_SIZE];
} HostingOptions;

/* --host-bind. */
OptionGroup hosting_options_group(HostingOptions *values);

/* Where Host first tries to listen. False is bad usage. */
bool hosting_options_address(const HostingOptions *options, Address *address, Problem *problem);
