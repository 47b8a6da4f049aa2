#include "tests/fuzz/seeds/seed.h"

/* With the zeros inside it, which part one text from the next. */
#define TEXT(literal) literal, sizeof(literal) - 1

static const struct {
    TextAction action;
    const char *bytes;
    size_t size;
} texts[] = {
    {TEXT_CHECK, TEXT("\x10Zoë 안녕 🔥\0ZOE\u0308 안녕 🔥")},
    {TEXT_CHECK, TEXT("\x04\u3000a\u200d\u2800\0\ufdfa\u200e\u2028")},
    {TEXT_ENDPOINT, TEXT(" udp://arcfire.example:7777 ")},
    {TEXT_ENDPOINT, TEXT("127.0.0.1")},
    {TEXT_KEY, TEXT("358072d6365880d1aeea329adf9121383851ed21a28e3b75e965d0d2cd166254")},
    {TEXT_OPTION, TEXT("\x07+0.3")},
    {TEXT_OPTION, TEXT("\x09walls, enemies")},
    {TEXT_OPTION, TEXT("\x0b"
                       "18446744073709551615")},
    {TEXT_FILE, TEXT("version = 1\n[http]\nport = 80# why\n[game]\nname = Room #1 ; why\r\n"
                     "password: \"a ; \"\"b\"\"\"\nlayers = none\nmode = versus\nspeed = 2.5\n")},
    {TEXT_FILE, TEXT("\xff\xfen\0a\0m\0e\0=\0'\0\x3d\xd8\x25\xdd'\0")},
    {TEXT_FLAGS, TEXT("host\0--room-size\0"
                      "4\0--friendly-fire=off\0--name= a ; b\0--check")},
    {TEXT_FLAGS, TEXT("--help\0--version\0--\0-h")},
    {TEXT_OPTION, TEXT("\x08versus")},
    {TEXT_OPTION, TEXT("\x0ayes")},
    {TEXT_FILE, TEXT("name = “a”")},
    {TEXT_FILE, TEXT("check = on")},
    {TEXT_VARIABLES, TEXT("ARCFIRE_PASSWORD_FILE=a\n\0ARCFIRE_CHECK=1")},
    {TEXT_VARIABLES, TEXT("ARCFIRE_ROOM_SIZE=4\0ARCFIRE_SEED=\0ARCFIRE_PROT=1\0HOME=/")},
};

void seeds_of_text(void)
{
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        FILE *seed = seed_open("text");
        seed_step(seed, BYTES((uint8_t)texts[i].action));
        seed_add(seed, texts[i].bytes, texts[i].size);
        fclose(seed);
    }
}
