/* A cookie proves that a client can receive at the address that it sends from. The server hands one
 * out and recognises it later without having stored anything, so forged senders cost it no
 * memory. */
#pragma once

#include "common/base/address.h"

/* Set in every cookie, which tells it from any other data in an ENet DISCONNECT. */
#define COOKIE_MARK UINT32_C(0x80000000)

/* A cookie is good for the rest of the period it was made in, and all of the next. */
#define COOKIE_PERIOD (10 * SECOND)

typedef struct CookieKey {
    uint8_t bytes[16];
} CookieKey;

CookieKey cookie_key_new(void);

uint32_t cookie_make(const CookieKey *key, Address address, Micros now);
bool cookie_is_valid(const CookieKey *key, uint32_t cookie, Address address, Micros now);
