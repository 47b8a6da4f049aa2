/* Private to common/net: when ENet sends, sends again and gives up. Its defaults take every loss
 * for congestion, which suits a download. A game sends little, and needs it to arrive soon. */
#pragma once

#include "common/base/base.h"

#include <enet/enet.h>

/* For a peer that has just connected: no throttle, no pings, and a timeout longer than the cores'
 * own, since they keep the connection alive and decide when it is dead. */
void tuning_start(ENetPeer *peer);

/* Shortens the waits of the peer's unacknowledged commands. ENet doubles a wait at each loss, so
 * three losses in a row would stall a join for seconds. Call it every few tens of milliseconds. */
void tuning_hurry(ENetPeer *peer);

/* Call before each service. Once a second ENet would throttle peers by the bandwidth they claim
 * and, if anyone had come or gone, send a reliable command to every one of them. */
void tuning_skip_bandwidth_round(ENetHost *enet, Micros now);
