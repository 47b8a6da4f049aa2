#include "protocol/replay_name.h"

#include "protocol/secure.h"

#include <sodium.h>
#include <string.h>
#include <time.h>

enum { DAY_END = 8, TIME_END = 15, RANDOM_BYTES = 16 };

void replay_name_make(char name[REPLAY_NAME_SIZE], int64_t started)
{
    uint8_t random[RANDOM_BYTES];
    secure_random(random, sizeof random);
    struct tm parts;
    ASSERT(strftime(name, REPLAY_NAME_SIZE, "%Y%m%d-%H%M%S-",
                    gmtime_r(&(time_t){(time_t)started}, &parts)) == TIME_END + 1);
    sodium_bin2hex(name + TIME_END + 1, REPLAY_NAME_SIZE - TIME_END - 1, random, sizeof random);
}

bool replay_name_is_valid(const char *text, const char *suffix)
{
    for (int i = 0; i < REPLAY_NAME_SIZE - 1; i++)
        if (!text[i] || !strchr(i == DAY_END || i == TIME_END ? "-" : "0123456789abcdef", text[i]))
            return false;
    return strcmp(text + REPLAY_NAME_SIZE - 1, suffix) == 0;
}
