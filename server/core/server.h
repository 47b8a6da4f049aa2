/* A whole server without a socket or a clock: it admits clients, seats them in rooms, ticks the
 * rooms and replicates them. Time and bytes come in as arguments, so a test can play an hour in
 * seconds. */
#pragma once

#include "common/rules/rules.h"
#include "protocol/message.h"
#include "server/core/load/overload.h"
#include "server/core/load/stats.h"

typedef struct Server Server;

typedef struct ServerConfig {
    char name[NAME_SIZE];
    char password[PASSWORD_SIZE]; /* empty for none */
    KeyPair identity;
    uint64_t seed;
    int32_t max_players; /* spectators and places held for a resume count too */
    int32_t room_size;   /* players in a room; it takes as many spectators again */
    int32_t max_rooms;
    int32_t max_per_address; /* 0 for no limit */
    int32_t resume_seconds;
    Rules rules;
} ServerConfig;

enum { SERVER_MAX_PLAYERS = 4000, SERVER_MAX_ROOM_SIZE = 1000 };

typedef struct ServerDesc {
    ServerConfig config;
    ServerTransport transport;
    uint32_t peers;        /* how many the transport has: more than max_players, to refuse with */
    Micros (*clock)(void); /* only to measure what ticks cost; may be NULL */
    Tick first_tick;       /* of every room; tests start near a wrap */
} ServerDesc;

Server *server_create(const ServerDesc *desc);
void server_destroy(Server *server);

/* From the transport. */
void server_connected(Server *server, uint32_t peer, Address address, Micros now);
void server_received(Server *server, uint32_t peer, Channel channel, const uint8_t *bytes,
                     size_t size, Micros now);
/* `reason` is REASON_TIMEOUT unless the transport itself gave up on the peer, and knows why. */
void server_disconnected(Server *server, uint32_t peer, Reason reason, Micros now);

/* Runs the ticks that are due and sends their snapshots. */
void server_advance(Server *server, Micros now);

/* When server_advance next has work: NEVER while nobody is connected and no room is open. */
Micros server_deadline(const Server *server);

/* Says how long the last round of receiving, advancing and sending took. */
void server_note_work(Server *server, Micros worked, Micros now);

/* Tells every client that the server is stopping, and closes their connections. */
void server_shut_down(Server *server, Micros now);

/* Members of rooms who are connected. */
uint32_t server_players(const Server *server);

bool server_is_draining(const Server *server);
/* It was draining, and its last room has closed. */
bool server_is_drained(const Server *server);

const ServerStats *server_stats(const Server *server);
const Overload *server_overload(const Server *server);
Usage server_usage(const Server *server);
