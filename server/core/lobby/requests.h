/* Carries out what a member asks of their room's lobby. A request that is not the member's to make,
 * or that the room has moved past, changes nothing: two people can act at the same moment. */
#pragma once

#include "server/core/lobby/lobby.h"

/* Gives a seat that the caller must evict, or NULL. Call lobby_update after that. */
Seat *requests_take(const RoomDirectory *directory, Seat *seat, const LobbyRequest *request,
                    Micros now);
