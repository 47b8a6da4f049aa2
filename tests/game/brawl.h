/* A Brawl is a crowded match on a fake clock, in which the caller runs one client frame by
 * frame. That player stands and fires, the team-mates roam and fire, and enemies are replaced as
 * they die. The whole arena fits in the view. */
#pragma once

#include "client/core/client.h"
#include "server/core/server.h"

typedef struct Brawl Brawl;

/* Survival, with this many enemies at all times. */
ServerDesc brawl_survival(int32_t enemies);

/* The campaign from this wave, with the builds that go with it. Nobody can be hurt. */
ServerDesc brawl_campaign(int32_t wave);

/* The client has joined. The listener gets its events from the first brawl_update on. */
Brawl *brawl_create(ServerDesc server, Listener listener);
void brawl_destroy(Brawl *brawl);

/* From now on the team-mates play as `--behavior play` does. */
void brawl_use_bots(Brawl *brawl);

/* The server and the team-mates play for a sixtieth of a second. */
void brawl_advance(Brawl *brawl);

/* The client receives, acts and sends. Returns its allocations, without the simulated link's. */
uint64_t brawl_update(Brawl *brawl);

Client *brawl_client(const Brawl *brawl);
Micros brawl_now(const Brawl *brawl);
