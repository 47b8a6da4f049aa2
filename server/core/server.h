/* A whole server without a socket or a clock. It admits clients, seats them in rooms, ticks the
 * rooms and replicates them. Time and bytes come in as arguments, so a test can play an hour in
 * seconds, and any number of transports can feed the same rooms. */
#pragma once

#include "protocol/message.h"
#include "server/core/community/community.h"
#include "server/core/connection/peer.h"
#include "server/core/load/overload.h"
#include "server/core/load/stats.h"
#include "server/core/load/usage.h"
#include "server/core/types/room_config.h"

typedef struct Server Server;

enum { SERVER_MAX_PLAYERS = 4000, SERVER_MAX_ROOM_SIZE = 1000 };

typedef enum SnapshotRate { SNAPSHOT_RATE_30, SNAPSHOT_RATE_60 } SnapshotRate;

typedef struct ServerConfig {
    char name[NAME_SIZE];
    char password[PASSWORD_SIZE]; /* empty for none */
    KeyPair identity;
    uint64_t seed;
    int32_t max_players; /* spectators and places held for a resume count too */
    int32_t max_rooms;
    int32_t max_per_address; /* 0 for no limit */
    int32_t resume_seconds;
    int32_t idle_seconds; /* 0 for no limit */
    bool limits_spectators;
    int32_t max_spectators;
    int32_t allow_list;    /* only those on it may join */
    int32_t record;        /* each round as a replay */
    int32_t snapshot_rate; /* SnapshotRate */
    CommunityConfig community;
    RoomConfig room;               /* the default type */
    const RoomConfig *other_types; /* copied */
    size_t other_type_count;
    MapLibrary maps; /* the server takes references of its own */
} ServerConfig;

typedef struct ServerDesc {
    ServerConfig config;
    TransportDesc transports[MAX_TRANSPORTS]; /* the unused ones have no peers */
    Micros (*clock)(void);                    /* only to measure what ticks cost; may be NULL */
    int64_t (*calendar)(void);                /* in seconds from 1970; may be NULL */
    Tick first_tick;                          /* of every room; tests start near a wrap */
    /* server_advance then returns after a few rooms' snapshots, with server_is_in_beat. Its owner
     * sends those, reads what has come, and calls it again. So no command waits for other rooms. */
    bool has_bursts;
} ServerDesc;

Server *server_create(const ServerDesc *desc);
void server_destroy(Server *server);

/* Changes the settings of a running server, and drops nobody. The identity, the seed and max_rooms
 * are ignored, and max_players cannot rise above what it was at the start. */
void server_configure(Server *server, const ServerConfig *config);

void server_set_hooks(Server *server, const ServerHooks *hooks);

/* Says where the page is, so that players can invite their friends to it. */
void server_set_web_address(Server *server, const WebAddress *web);

/* A transport's owner reports what happens to its peers through these three. */
void server_connected(Server *server, Peer peer, Address address, Micros now);
void server_received(Server *server, Peer peer, Channel channel, const uint8_t *bytes, size_t size,
                     Micros now);
/* `reason` is REASON_TIMEOUT unless the transport itself gave up on the peer, and knows why. */
void server_disconnected(Server *server, Peer peer, Reason reason, Micros now);

/* Starts to bring what these peers' inputs will need into the cache. Any numbers may be given. */
void server_prefetch(const Server *server, uint32_t transport, const uint32_t *peers, size_t count);

/* Runs the ticks that are due, and sends their snapshots. */
void server_advance(Server *server, Micros now);
bool server_is_in_beat(const Server *server);

/* When server_advance next has work. That is NEVER while there is no connection and no room. */
Micros server_deadline(const Server *server);

/* Reports how long the last round of receiving, advancing and sending took. */
void server_note_work(Server *server, Micros worked, Micros now);

/* Tells every client that the server is stopping, and closes their connections. */
void server_shut_down(Server *server, Micros now);

/* The members of rooms who are connected. */
uint32_t server_players(const Server *server);
bool server_is_draining(const Server *server);

/* Whether it was draining, and its last room has closed. */
bool server_is_drained(const Server *server);

/* How many rounds were still being played when the drain's time was up. */
uint32_t server_rounds_cut_short(const Server *server);

const ServerStats *server_stats(const Server *server);
const Overload *server_overload(const Server *server);
Usage server_usage(const Server *server);
