#include "server/model/stable_hash.h"

#include <sodium.h>
#include <stdio.h>
#include <string.h>

enum { VALUE_SIZE = 128 };

uint64_t stable_hash(const void *bytes, size_t size)
{
    uint8_t hash[crypto_generichash_BYTES_MIN];
    crypto_generichash(hash, sizeof hash, bytes, size, NULL, 0);
    uint64_t number = 0;
    for (size_t i = 0; i < sizeof number; i++)
        number |= (uint64_t)hash[i] << 8 * i;
    return number;
}

uint64_t rule_hash(const Option *rule, const void *rules)
{
    char value[VALUE_SIZE], line[2 * VALUE_SIZE];
    option_format(rule, rules, value, sizeof value);
    snprintf(line, sizeof line, "%s=%s", rule->name, value);
    return stable_hash(line, strlen(line));
}
