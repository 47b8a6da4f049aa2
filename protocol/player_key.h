/* A player's identity, which is an Ed25519 key pair that their client made for itself. The client
 * proves it at the join by signing a hash of that connection's handshake. The signature is of no
 * use on any other connection, so a server that has seen it cannot pose as the player elsewhere. */
#pragma once

#include "protocol/secure.h"

enum { SIGNATURE_BYTES = 64, FINGERPRINT_SIZE = sizeof "0123-4567-89ab-cdef" };

/* The seed is the secret, and is all that a client needs to store. */
typedef struct PlayerKey {
    uint8_t seed[KEY_BYTES], public_key[KEY_BYTES];
} PlayerKey;

typedef struct IdentityProof {
    uint8_t public_key[KEY_BYTES], signature[SIGNATURE_BYTES];
} IdentityProof;

PlayerKey player_key_new(void);
PlayerKey player_key_from_seed(const uint8_t seed[KEY_BYTES]);

IdentityProof player_key_prove(const PlayerKey *key, const SecureChannel *channel);
bool player_key_verify(const IdentityProof *proof, const SecureChannel *channel);

/* A short name for a public key, by which people can tell identities apart. */
void player_key_fingerprint(const uint8_t public_key[KEY_BYTES], char text[FINGERPRINT_SIZE]);

/* Reads a fingerprint in either letter case, with or without its dashes. */
bool fingerprint_parse(const char *typed, char text[FINGERPRINT_SIZE]);
