#include "common/net/cookie.h"

#include <sodium.h>
#include <string.h>

_Static_assert(sizeof(CookieKey) == crypto_shorthash_KEYBYTES, "the key is libsodium's size");

CookieKey cookie_key_new(void)
{
    ASSERT(sodium_init() >= 0);
    CookieKey key;
    crypto_shorthash_keygen(key.bytes);
    return key;
}

uint32_t cookie_make(const CookieKey *key, Address address, Micros now)
{
    /* Byte order does not matter: only the process that made a cookie ever checks it. */
    const struct {
        IpAddress ip;
        int64_t port, period;
    } facts = {address.ip, address.port, now / COOKIE_PERIOD};
    uint8_t hash[crypto_shorthash_BYTES];
    crypto_shorthash(hash, (const uint8_t *)&facts, sizeof facts, key->bytes);
    uint32_t cookie;
    memcpy(&cookie, hash, sizeof cookie);
    return cookie | COOKIE_MARK;
}

bool cookie_is_valid(const CookieKey *key, uint32_t cookie, Address address, Micros now)
{
    return (cookie & COOKIE_MARK) && (cookie == cookie_make(key, address, now) ||
                                      cookie == cookie_make(key, address, now - COOKIE_PERIOD));
}
