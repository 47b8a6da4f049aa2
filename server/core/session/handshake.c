#include "server/core/session/handshake.h"

#include "server/core/connection/limits.h"

#include <string.h>

void handshake_init(Handshake *handshake, const KeyPair *identity, const AccessControl *access,
                    const Overload *overload)
{
    *handshake = (Handshake){.identity = *identity, .access = access, .overload = overload};
    secure_random(&handshake->exchanges_by_address.salt, sizeof(uint64_t));
}

static bool check_hello(const Message *message, const char *error, Refusal *refusal)
{
    if (error || message->type != MESSAGE_HELLO) {
        problem_set(&refusal->words, "The first message is not a hello: %s.",
                    error ? error : "it has another type");
        return refuse(refusal, REASON_MALFORMED);
    }
    const Hello *hello = &message->hello;
    if (hello->oldest > PROTOCOL_NEWEST || hello->newest < PROTOCOL_OLDEST) {
        problem_set(&refusal->words,
                    "The server speaks protocol %d to %d and this client %u to %u. Update the %s.",
                    PROTOCOL_OLDEST, PROTOCOL_NEWEST, hello->oldest, hello->newest,
                    hello->oldest > PROTOCOL_NEWEST ? "server" : "client");
        return refuse(refusal, REASON_VERSION);
    }
    return true;
}

static bool check_address(Handshake *handshake, IpAddress ip, Refusal *refusal, Micros now)
{
    if (access_is_banned(handshake->access, &(Person){.ip = ip}, &refusal->words))
        return refuse(refusal, REASON_BANNED);
    TokenBucket *own_share = address_bucket(&handshake->exchanges_by_address, ip);
    Rate rate = handshake->overload->rushed ? RUSHED_KEY_EXCHANGE_RATE : KEY_EXCHANGE_RATE;
    return (bucket_take(own_share, ADDRESS_KEY_EXCHANGE_RATE, now) &&
            bucket_take(&handshake->exchanges, rate, now)) ||
           refuse(refusal, REASON_BUSY);
}

bool handshake_answer(Handshake *handshake, Connection *connection, const uint8_t *bytes,
                      size_t size, Refusal *refusal, Micros now)
{
    Message message;
    const char *error = message_read(&message, bytes, size);
    if (!check_hello(&message, error, refusal) ||
        !check_address(handshake, connection->address.ip, refusal, now))
        return false;

    KeyPair ephemeral = key_pair_new();
    Message reply = {.type = MESSAGE_KEYS,
                     .keys.version = MIN(message.hello.newest, PROTOCOL_NEWEST)};
    memcpy(reply.keys.identity_key, handshake->identity.public_key, KEY_BYTES);
    memcpy(reply.keys.ephemeral_key, ephemeral.public_key, KEY_BYTES);
    uint8_t keys[MESSAGE_MAX_BYTES];
    Transcript transcript = {bytes, keys, size, message_write(&reply, keys)};
    if (!secure_start_server(&connection->secure, &handshake->identity, &ephemeral,
                             message.hello.ephemeral_key, transcript)) {
        problem_set(&refusal->words, "The hello's key is not usable.");
        return refuse(refusal, REASON_MALFORMED);
    }
    connection_send_bytes(connection, CHANNEL_CONTROL, keys, transcript.keys_size);
    connection->encrypted = true;
    return true;
}
