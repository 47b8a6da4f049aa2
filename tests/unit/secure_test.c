#include "protocol/message.h"
#include "tests/support/test.h"

#include <sodium.h>
#include <stdio.h>
#include <string.h>

typedef struct Bytes {
    uint8_t data[PACKET_MAX_BYTES];
    size_t size;
} Bytes;

/* The vectors are read from the specification, so that it cannot drift from the code. */
static Bytes vector(const char *name)
{
    FILE *file = fopen(SOURCE_DIR "/docs/protocol.md", "r");
    assert_non_null(file);
    Bytes bytes = {0};
    char line[512];
    size_t length = strlen(name);
    while (!bytes.size && fgets(line, sizeof line, file))
        if (strncmp(line, name, length) == 0 && line[length] == ' ' &&
            sodium_hex2bin(bytes.data, sizeof bytes.data, line + length, strlen(line + length),
                           " \n", &bytes.size, NULL) != 0)
            bytes.size = 0;
    fclose(file);
    assert_true(bytes.size > 0);
    return bytes;
}

static KeyPair counting_pair(uint8_t first)
{
    uint8_t secret[KEY_BYTES];
    for (int i = 0; i < KEY_BYTES; i++)
        secret[i] = (uint8_t)(first + i);
    return key_pair_from_secret(secret);
}

static void agree(SecureChannel *client, SecureChannel *server)
{
    KeyPair own = counting_pair(0), identity = counting_pair(32), ephemeral = counting_pair(64);
    Bytes hello = vector("hello"), keys = vector("keys");
    Transcript transcript = {hello.data, keys.data, hello.size, keys.size};
    assert_true(
        secure_start_client(client, &own, identity.public_key, ephemeral.public_key, transcript));
    assert_true(secure_start_server(server, &identity, &ephemeral, own.public_key, transcript));
}

static Bytes seal(SecureChannel *secure, Channel channel, Bytes message)
{
    Bytes packet;
    packet.size = secure_seal(secure, channel, message.data, message.size, packet.data);
    return packet;
}

static bool opens(SecureChannel *secure, Channel channel, const Bytes *packet)
{
    uint8_t message[MESSAGE_MAX_BYTES];
    return secure_open(secure, channel, packet->data, packet->size, message) > 0;
}

static void assert_bytes(Bytes bytes, const char *name)
{
    Bytes expected = vector(name);
    assert_int_equal(bytes.size, expected.size);
    assert_memory_equal(bytes.data, expected.data, bytes.size);
}

TEST(the_channel_gives_the_documented_vectors)
{
    SecureChannel client, server;
    agree(&client, &server);
    assert_memory_equal(client.send_key, vector("send_key").data, KEY_BYTES);
    assert_memory_equal(server.send_key, vector("receive_key").data, KEY_BYTES);
    Bytes join;
    join.size = message_write(&(Message){.type = MESSAGE_JOIN, .join.name = "Ada"}, join.data);
    assert_bytes(join, "join");
    assert_bytes(seal(&client, CHANNEL_CONTROL, join), "join_packet");
    server.channels[CHANNEL_STATE].sent = 65537;
    assert_bytes(seal(&server, CHANNEL_STATE, vector("snapshot")), "snapshot_packet");
}

TEST(an_identity_gives_the_documented_vectors)
{
    SecureChannel client, server;
    agree(&client, &server);
    PlayerKey key = player_key_from_seed(counting_pair(96).secret_key);
    IdentityProof proof = player_key_prove(&key, &client);
    assert_memory_equal(client.binding, vector("binding").data, KEY_BYTES);
    assert_memory_equal(proof.public_key, vector("player_key").data, KEY_BYTES);
    assert_memory_equal(proof.signature, vector("signature").data, SIGNATURE_BYTES);
    assert_true(player_key_verify(&proof, &server));
    char fingerprint[FINGERPRINT_SIZE];
    player_key_fingerprint(key.public_key, fingerprint);
    assert_string_equal(fingerprint, "265d-732c-c182-b962");
}

TEST(a_packet_with_any_bit_changed_or_any_length_cut_does_not_open)
{
    SecureChannel client, server;
    agree(&client, &server);
    Bytes packet = seal(&client, CHANNEL_STATE, vector("join"));
    for (size_t bit = 0; bit < 8 * packet.size; bit++) {
        Bytes bad = packet;
        bad.data[bit / 8] ^= (uint8_t)(1 << bit % 8);
        assert_false(opens(&server, CHANNEL_STATE, &bad));
        bad = packet;
        bad.size = bit / 8;
        assert_false(opens(&server, CHANNEL_STATE, &bad));
    }
    assert_false(opens(&server, CHANNEL_CONTROL, &packet));
    assert_false(opens(&client, CHANNEL_STATE, &packet));
    assert_true(opens(&server, CHANNEL_STATE, &packet));
}

TEST(state_packets_open_once_in_any_order_within_the_window_and_across_the_wrap)
{
    static Bytes packets[100];
    SecureChannel client, server;
    agree(&client, &server);
    client.channels[CHANNEL_STATE].sent = server.channels[CHANNEL_STATE].expected = 65500;
    for (size_t i = 0; i < COUNT_OF(packets); i++)
        packets[i] = seal(&client, CHANNEL_STATE, (Bytes){{1}, 1});
    for (size_t i = COUNT_OF(packets); i-- > 0;)
        assert_int_equal(opens(&server, CHANNEL_STATE, &packets[i]), 99 - i < 64);
    for (size_t i = 0; i < COUNT_OF(packets); i++)
        assert_false(opens(&server, CHANNEL_STATE, &packets[i]));
}

TEST(control_packets_open_only_in_order)
{
    SecureChannel client, server;
    agree(&client, &server);
    Bytes first = seal(&client, CHANNEL_CONTROL, (Bytes){{1}, 1});
    Bytes second = seal(&client, CHANNEL_CONTROL, (Bytes){{2}, 1});
    assert_false(opens(&server, CHANNEL_CONTROL, &second));
    assert_true(opens(&server, CHANNEL_CONTROL, &first));
    assert_false(opens(&server, CHANNEL_CONTROL, &first));
    assert_true(opens(&server, CHANNEL_CONTROL, &second));
}

TEST(an_impostor_with_only_the_public_identity_key_cannot_read_the_join)
{
    SecureChannel client, server, impostor;
    agree(&client, &server);
    KeyPair false_identity = key_pair_new(), ephemeral = counting_pair(64), own = counting_pair(0);
    memcpy(false_identity.public_key, counting_pair(32).public_key, KEY_BYTES);
    Bytes hello = vector("hello"), keys = vector("keys"), join = vector("join_packet");
    Transcript transcript = {hello.data, keys.data, hello.size, keys.size};
    assert_true(
        secure_start_server(&impostor, &false_identity, &ephemeral, own.public_key, transcript));
    assert_false(opens(&impostor, CHANNEL_CONTROL, &join));
    assert_true(opens(&server, CHANNEL_CONTROL, &join));
    assert_false(
        secure_start_server(&server, &ephemeral, &ephemeral, (uint8_t[KEY_BYTES]){0}, transcript));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_channel_gives_the_documented_vectors),
        cmocka_unit_test(an_identity_gives_the_documented_vectors),
        cmocka_unit_test(a_packet_with_any_bit_changed_or_any_length_cut_does_not_open),
        cmocka_unit_test(
            state_packets_open_once_in_any_order_within_the_window_and_across_the_wrap),
        cmocka_unit_test(control_packets_open_only_in_order),
        cmocka_unit_test(an_impostor_with_only_the_public_identity_key_cannot_read_the_join),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
