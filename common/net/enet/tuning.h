/* Changes when ENet sends, resends and gives up. Its defaults take every loss for congestion, which
 * suits a download. A game sends little, and needs it to arrive soon. This is private to
 * common/net. */
#pragma once

#include "common/base/base.h"

#include <enet/enet.h>

/* For a peer that has just connected: no throttle, no pings, and a timeout longer than the game's
 * own, since the game keeps the connection alive and decides when it is dead. */
void tuning_start(ENetPeer *peer);

/* Shortens the waits of the peer's unacknowledged commands. ENet doubles a wait at each loss, so
 * three losses in a row would stall a join for seconds. Call it every few tens of milliseconds. */
void tuning_shorten_resends(ENetPeer *peer);

/* The same for a peer that has only moments left. It resends without waiting for a round trip. */
void tuning_hurry_resends(ENetPeer *peer);

/* Call before each service. Once a second ENet would throttle peers by the bandwidth they claim
 * and, if anyone had come or gone, send a reliable command to every one of them. */
void tuning_skip_bandwidth_round(ENetHost *enet, Micros now);
