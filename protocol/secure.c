#include "protocol/secure.h"

#include <sodium.h>
#include <string.h>

enum { REPLAY_WINDOW = 64, NONCE_BYTES = crypto_aead_chacha20poly1305_ietf_NPUBBYTES };

static void start_sodium(void)
{
    if (sodium_init() < 0)
        panic("libsodium cannot start", __FILE__, __LINE__);
}

void secure_random(void *bytes, size_t size)
{
    start_sodium();
    randombytes_buf(bytes, size);
}

bool secure_equal(const void *a, const void *b, size_t size)
{
    return sodium_memcmp(a, b, size) == 0;
}

KeyPair key_pair_new(void)
{
    KeyPair pair;
    start_sodium();
    crypto_kx_keypair(pair.public_key, pair.secret_key);
    return pair;
}

KeyPair key_pair_from_secret(const uint8_t secret_key[KEY_BYTES])
{
    KeyPair pair;
    start_sodium();
    memcpy(pair.secret_key, secret_key, KEY_BYTES);
    crypto_scalarmult_base(pair.public_key, secret_key);
    return pair;
}

void key_to_text(const uint8_t key[KEY_BYTES], char text[KEY_TEXT_SIZE])
{
    sodium_bin2hex(text, KEY_TEXT_SIZE, key, KEY_BYTES);
}

bool key_from_text(const char *text, uint8_t key[KEY_BYTES])
{
    size_t size = 0;
    return sodium_hex2bin(key, KEY_BYTES, text, strlen(text), NULL, &size, NULL) == 0 &&
           size == KEY_BYTES;
}

/* One direction's results of the two exchanges. */
typedef struct SharedSecrets {
    uint8_t by_identity[KEY_BYTES], by_ephemeral[KEY_BYTES];
} SharedSecrets;

/* `key` may be NULL. */
static void hash_transcript(uint8_t result[KEY_BYTES], const SharedSecrets *key,
                            Transcript transcript)
{
    crypto_generichash_state hash;
    crypto_generichash_init(&hash, (const uint8_t *)key, key ? sizeof *key : 0, KEY_BYTES);
    crypto_generichash_update(&hash, transcript.hello, transcript.hello_size);
    crypto_generichash_update(&hash, transcript.keys, transcript.keys_size);
    crypto_generichash_final(&hash, result, KEY_BYTES);
}

static void derive(uint8_t key[KEY_BYTES], SharedSecrets *shared, Transcript transcript)
{
    hash_transcript(key, shared, transcript);
    sodium_memzero(shared, sizeof *shared);
}

static void start(SecureChannel *secure, SharedSecrets *in, SharedSecrets *out,
                  Transcript transcript)
{
    *secure = (SecureChannel){0};
    derive(secure->receive_key, in, transcript);
    derive(secure->send_key, out, transcript);
    hash_transcript(secure->binding, NULL, transcript);
}

bool secure_start_client(SecureChannel *secure, const KeyPair *own, const uint8_t *server_identity,
                         const uint8_t *server_ephemeral, Transcript transcript)
{
    SharedSecrets in, out;
    if (crypto_kx_client_session_keys(in.by_identity, out.by_identity, own->public_key,
                                      own->secret_key, server_identity) != 0 ||
        crypto_kx_client_session_keys(in.by_ephemeral, out.by_ephemeral, own->public_key,
                                      own->secret_key, server_ephemeral) != 0)
        return false;
    start(secure, &in, &out, transcript);
    return true;
}

bool secure_start_server(SecureChannel *secure, const KeyPair *identity, const KeyPair *ephemeral,
                         const uint8_t *client_ephemeral, Transcript transcript)
{
    SharedSecrets in, out;
    if (crypto_kx_server_session_keys(in.by_identity, out.by_identity, identity->public_key,
                                      identity->secret_key, client_ephemeral) != 0 ||
        crypto_kx_server_session_keys(in.by_ephemeral, out.by_ephemeral, ephemeral->public_key,
                                      ephemeral->secret_key, client_ephemeral) != 0)
        return false;
    start(secure, &in, &out, transcript);
    return true;
}

static void make_nonce(uint8_t nonce[NONCE_BYTES], Channel channel, uint64_t counter)
{
    memset(nonce, 0, NONCE_BYTES);
    nonce[0] = (uint8_t)channel;
    for (int i = 0; i < 8; i++)
        nonce[4 + i] = (uint8_t)(counter >> (8 * i));
}

size_t secure_seal(SecureChannel *secure, Channel channel, const uint8_t *message, size_t size,
                   uint8_t *packet)
{
    ASSERT(size > 0 && size <= MESSAGE_MAX_BYTES);
    uint64_t counter = secure->channels[channel].sent++;
    uint8_t nonce[NONCE_BYTES];
    make_nonce(nonce, channel, counter);
    memcpy(packet, nonce + 4, SEAL_COUNTER_BYTES);
    crypto_aead_chacha20poly1305_ietf_encrypt(packet + SEAL_COUNTER_BYTES, NULL, message, size,
                                              NULL, 0, NULL, nonce, secure->send_key);
    return size + SEAL_BYTES;
}

size_t secure_open(SecureChannel *secure, Channel channel, const uint8_t *packet, size_t size,
                   uint8_t message[MESSAGE_MAX_BYTES])
{
    if (size <= SEAL_BYTES || size > PACKET_MAX_BYTES)
        return 0;
    uint64_t *expected = &secure->channels[channel].expected;
    uint64_t *accepted = &secure->channels[channel].accepted;

    /* The packet carries the counter's low bits; the rest are those nearest to the expected. */
    int ahead = (int16_t)(uint16_t)((packet[0] | packet[1] << 8) - (uint16_t)*expected);
    if (ahead < -REPLAY_WINDOW || (ahead < 0 && *accepted >> (-ahead - 1) & 1))
        return 0;
    if (channel == CHANNEL_CONTROL && ahead != 0)
        return 0;
    uint64_t counter = *expected + (uint64_t)(int64_t)ahead;

    uint8_t nonce[NONCE_BYTES];
    make_nonce(nonce, channel, counter);
    if (crypto_aead_chacha20poly1305_ietf_decrypt(message, NULL, NULL, packet + SEAL_COUNTER_BYTES,
                                                  size - SEAL_COUNTER_BYTES, NULL, 0, nonce,
                                                  secure->receive_key) != 0)
        return 0;

    if (ahead < 0) {
        *accepted |= UINT64_C(1) << (-ahead - 1);
    } else {
        *accepted = (ahead + 1 < REPLAY_WINDOW ? *accepted << (ahead + 1) : 0) | 1;
        *expected = counter + 1;
    }
    return size - SEAL_BYTES;
}
