#include "common/net/enet/tuning.h"

#include <enet/time.h>

enum {
    GIVE_UP_MS = 10000,
    RESEND_MS = 200,
    HURRIED_RESEND_MS = 40,
    /* A packet that has been lost this often is meeting more than chance, so ENet may back off. */
    QUICK_ATTEMPTS = 8,
};

void tuning_start(ENetPeer *peer)
{
    /* The throttle drops unreliable packets unsent whenever the round trip rises. Setting it with
     * enet_peer_throttle_configure would cost a reliable command. */
    peer->packetThrottle = ENET_PEER_PACKET_THROTTLE_SCALE;
    peer->packetThrottleDeceleration = 0;
    enet_peer_ping_interval(peer, UINT32_MAX);
    enet_peer_timeout(peer, 0, GIVE_UP_MS, GIVE_UP_MS);
}

static void limit_waits(ENetPeer *peer, uint32_t longest_ms, uint32_t most_attempts)
{
    ENetList *sent = &peer->sentReliableCommands;
    for (ENetListIterator at = enet_list_begin(sent); at != enet_list_end(sent);
         at = enet_list_next(at)) {
        ENetOutgoingCommand *command = (ENetOutgoingCommand *)at;
        if (command->packet && command->sendAttempts > most_attempts)
            continue;
        command->roundTripTimeout = MIN(command->roundTripTimeout, longest_ms);
        uint32_t due = command->sentTime + command->roundTripTimeout;
        if (ENET_TIME_LESS(due, peer->nextTimeout))
            peer->nextTimeout = due;
    }
}

void tuning_shorten_resends(ENetPeer *peer)
{
    /* Until the first acknowledgement, roundTripTime is only ENet's guess of half a second. */
    uint32_t round_trip_ms = peer->lastReceiveTime ? peer->roundTripTime : 0;
    limit_waits(peer, MAX(RESEND_MS, round_trip_ms + round_trip_ms / 4), QUICK_ATTEMPTS);
}

void tuning_hurry_resends(ENetPeer *peer)
{
    limit_waits(peer, HURRIED_RESEND_MS, UINT32_MAX);
}

void tuning_skip_bandwidth_round(ENetHost *enet, Micros now)
{
    enet->bandwidthThrottleEpoch = (enet_uint32)(now / MILLISECOND);
    enet->recalculateBandwidthLimits = 0;
}
