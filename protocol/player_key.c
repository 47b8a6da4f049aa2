#include "protocol/player_key.h"

#include <ctype.h>
#include <sodium.h>
#include <stdio.h>
#include <string.h>

#define SIGNING_CONTEXT "arcfire player identity 1"

typedef struct SignedText {
    uint8_t bytes[sizeof SIGNING_CONTEXT - 1 + KEY_BYTES];
} SignedText;

static SignedText signed_text(const SecureChannel *channel)
{
    SignedText text;
    memcpy(text.bytes, SIGNING_CONTEXT, sizeof SIGNING_CONTEXT - 1);
    memcpy(text.bytes + sizeof SIGNING_CONTEXT - 1, channel->binding, KEY_BYTES);
    return text;
}

PlayerKey player_key_new(void)
{
    uint8_t seed[KEY_BYTES];
    secure_random(seed, sizeof seed);
    return player_key_from_seed(seed);
}

PlayerKey player_key_from_seed(const uint8_t seed[KEY_BYTES])
{
    PlayerKey key;
    uint8_t secret[crypto_sign_SECRETKEYBYTES];
    ASSERT(sodium_init() >= 0);
    memcpy(key.seed, seed, KEY_BYTES);
    crypto_sign_seed_keypair(key.public_key, secret, seed);
    sodium_memzero(secret, sizeof secret);
    return key;
}

IdentityProof player_key_prove(const PlayerKey *key, const SecureChannel *channel)
{
    IdentityProof proof;
    uint8_t secret[crypto_sign_SECRETKEYBYTES];
    SignedText text = signed_text(channel);
    crypto_sign_seed_keypair(proof.public_key, secret, key->seed);
    crypto_sign_detached(proof.signature, NULL, text.bytes, sizeof text.bytes, secret);
    sodium_memzero(secret, sizeof secret);
    return proof;
}

bool player_key_verify(const IdentityProof *proof, const SecureChannel *channel)
{
    SignedText text = signed_text(channel);
    return crypto_sign_verify_detached(proof->signature, text.bytes, sizeof text.bytes,
                                       proof->public_key) == 0;
}

void player_key_fingerprint(const uint8_t public_key[KEY_BYTES], char text[FINGERPRINT_SIZE])
{
    uint8_t hash[KEY_BYTES];
    crypto_generichash(hash, sizeof hash, public_key, KEY_BYTES, NULL, 0);
    snprintf(text, FINGERPRINT_SIZE, "%02x%02x-%02x%02x-%02x%02x-%02x%02x", hash[0], hash[1],
             hash[2], hash[3], hash[4], hash[5], hash[6], hash[7]);
}

bool fingerprint_parse(const char *typed, char text[FINGERPRINT_SIZE])
{
    enum { GROUP_LENGTH = 5 };
    for (int i = 0; i < FINGERPRINT_SIZE - 1; i++) {
        if ((i + 1) % GROUP_LENGTH == 0) {
            typed += *typed == '-';
            text[i] = '-';
        } else if (isxdigit((unsigned char)*typed)) {
            text[i] = (char)tolower((unsigned char)*typed++);
        } else {
            return false;
        }
    }
    text[FINGERPRINT_SIZE - 1] = '\0';
    return !*typed;
}
