/* The ways in which broken clients can load a server. Each function goes on until `end`, and gives
 * the number of datagrams, connects or messages that it sent. */
#pragma once

#include "common/base/address.h"

Micros flood_clock(void);

/* Waits for the next millisecond. False once the end has come. */
bool flood_pause(Micros end);

uint64_t flood_junk(Address server, Micros end);
uint64_t flood_connects(Address server, Micros end);
uint64_t flood_fragments(Address server, Micros end);
uint64_t flood_deaf(Address server, Micros end);
uint64_t flood_chat(Address server, Micros end);
