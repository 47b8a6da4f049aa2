#include "common/http/upgrade.h"

#include <event2/buffer.h>
#include <event2/bufferevent.h>
#include <event2/event.h>
#include <fcntl.h>
#include <sha1.h>
#include <sodium.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#define PROTOCOL_GUID "258EAFA5-E914-47DA-95CA-C5AB0DC85B11"

enum { NONCE_BYTES = 16 };

void upgrade_new_key(char key[WEBSOCKET_KEY_SIZE])
{
    uint8_t nonce[NONCE_BYTES];
    ASSERT(sodium_init() >= 0);
    randombytes_buf(nonce, sizeof nonce);
    sodium_bin2base64(key, WEBSOCKET_KEY_SIZE, nonce, sizeof nonce, sodium_base64_VARIANT_ORIGINAL);
}

bool upgrade_accept_key(const char *key, char accept[WEBSOCKET_ACCEPT_SIZE])
{
    uint8_t nonce[NONCE_BYTES], digest[SHA1_DIGEST_LENGTH];
    size_t size;
    if (sodium_base642bin(nonce, sizeof nonce, key, strlen(key), NULL, &size, NULL,
                          sodium_base64_VARIANT_ORIGINAL) != 0 ||
        size != sizeof nonce)
        return false;
    SHA1_CTX sha1;
    SHA1Init(&sha1);
    SHA1Update(&sha1, (const uint8_t *)key, strlen(key));
    SHA1Update(&sha1, (const uint8_t *)PROTOCOL_GUID, strlen(PROTOCOL_GUID));
    SHA1Final(digest, &sha1);
    sodium_bin2base64(accept, WEBSOCKET_ACCEPT_SIZE, digest, sizeof digest,
                      sodium_base64_VARIANT_ORIGINAL);
    return true;
}

/* libevent 2.1 cannot give a socket up, and shuts it down when it frees the connection. That would
 * end a copy of the descriptor too, so another socket is put under libevent's number. */
int upgrade_take_socket(struct evhttp_connection *connection)
{
    struct bufferevent *buffer = evhttp_connection_get_bufferevent(connection);
    int original = bufferevent_getfd(buffer);
    bufferevent_disable(buffer, EV_READ | EV_WRITE);
    evbuffer_drain(bufferevent_get_input(buffer), SIZE_MAX);

    int taken = fcntl(original, F_DUPFD_CLOEXEC, 0);
    int dead = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
    bool swapped = taken >= 0 && dead >= 0 && dup3(dead, original, O_CLOEXEC) >= 0;
    if (dead >= 0)
        close(dead);
    if (swapped)
        return taken;
    if (taken >= 0)
        close(taken);
    shutdown(original, SHUT_RDWR);
    return -1;
}
