/* A client of protocol version 1 that plays by a seeded script. It shares only the codec with the
 * real client and uses no floating point, so a change to the real client cannot change what a
 * server says to this one. */
#pragma once

#include "protocol/input.h"
#include "protocol/message.h"
#include "protocol/snapshot.h"
#include "tests/support/lane.h"

typedef struct ScriptedClient {
    Rng rng;
    Lane up, down;
    Join join;
    bool connected, has_keys, seated;
    bool silent;     /* it sends no input */
    bool optimistic; /* it asks for chained snapshots */

    KeyPair ephemeral;
    SecureChannel secure;
    uint8_t hello[MESSAGE_MAX_BYTES];
    size_t hello_size;

    InputMessage input; /* the acknowledgement, and the commands that the server has not yet run */
    Tile tile;
    Direction heading;
    bool sees_enemy;
    EntityState enemy;
} ScriptedClient;

/* Begins a new connection by sending the hello. */
void scripted_client_connect(ScriptedClient *client, Micros now);
void scripted_client_send(ScriptedClient *client, const Message *message, Micros now);

/* Sends one input. Call it 30 times a second. */
void scripted_client_act(ScriptedClient *client, Micros now);

/* Acts on a packet. Gives the size of the decrypted message, in which the keys and the resume
 * token, which differ on every run, have been zeroed. */
size_t scripted_client_receive(ScriptedClient *client, const Parcel *parcel,
                               uint8_t message[MESSAGE_MAX_BYTES], Micros now);
