/* The encrypted channel, built from libsodium's key exchange and AEAD.
 *
 * The session keys come from two exchanges with the client's ephemeral key. The one with the
 * server's identity key authenticates the server. The one with the server's ephemeral key gives
 * forward secrecy, so past games stay secret if the identity key is stolen. Each packet is
 * sealed with a counter that the receiver accepts only once, which prevents replays. */
#pragma once

#include "common/base/transport.h"

enum {
    KEY_BYTES = 32,
    KEY_TEXT_SIZE = 2 * KEY_BYTES + 1,
    SEAL_COUNTER_BYTES = 2,
    SEAL_TAG_BYTES = 16,
    SEAL_BYTES = SEAL_COUNTER_BYTES + SEAL_TAG_BYTES,
    MESSAGE_MAX_BYTES = PACKET_MAX_BYTES - SEAL_BYTES,
};

typedef struct KeyPair {
    uint8_t public_key[KEY_BYTES], secret_key[KEY_BYTES];
} KeyPair;

typedef struct SecureChannel {
    uint8_t send_key[KEY_BYTES], receive_key[KEY_BYTES];
    struct {
        uint64_t sent;     /* the next counter to send */
        uint64_t expected; /* one more than the highest counter accepted */
        uint64_t accepted; /* bit n: counter `expected - 1 - n` has been accepted */
    } channels[CHANNEL_COUNT];
    uint8_t binding[KEY_BYTES]; /* a hash of the handshake, which no other connection shares */
} SecureChannel;

/* Bytes that nobody can guess. */
void secure_random(void *bytes, size_t size);

/* Compares in constant time. */
bool secure_equal(const void *a, const void *b, size_t size);

KeyPair key_pair_new(void);
KeyPair key_pair_from_secret(const uint8_t secret_key[KEY_BYTES]);

/* Keys as people see them: 64 hexadecimal digits. */
void key_to_text(const uint8_t key[KEY_BYTES], char text[KEY_TEXT_SIZE]);
bool key_from_text(const char *text, uint8_t key[KEY_BYTES]);

/* The two opening messages as they were sent. Both sides mix them into the keys, so changing
 * either one on the way leaves the sides unable to talk. */
typedef struct Transcript {
    const uint8_t *hello, *keys;
    size_t hello_size, keys_size;
} Transcript;

/* Both fail when the other side's public key is not a usable one. */
bool secure_start_client(SecureChannel *secure, const KeyPair *own, const uint8_t *server_identity,
                         const uint8_t *server_ephemeral, Transcript transcript);
bool secure_start_server(SecureChannel *secure, const KeyPair *identity, const KeyPair *ephemeral,
                         const uint8_t *client_ephemeral, Transcript transcript);

/* Writes size + SEAL_BYTES bytes to `packet`, and gives that number. */
size_t secure_seal(SecureChannel *secure, Channel channel, const uint8_t *message, size_t size,
                   uint8_t *packet);

/* Gives the message's size, or 0 for a packet that is forged, altered, repeated or too old. */
size_t secure_open(SecureChannel *secure, Channel channel, const uint8_t *packet, size_t size,
                   uint8_t message[MESSAGE_MAX_BYTES]);

/* The low byte of a sealed packet's counter. */
static inline uint8_t secure_counter_of(const uint8_t *packet)
{
    return packet[0];
}
