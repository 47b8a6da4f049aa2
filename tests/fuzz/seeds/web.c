#include "tests/fuzz/seeds/seed.h"

#define TEXT(literal) literal, sizeof(literal) - 1

static const struct {
    WebAction action;
    const char *bytes;
    size_t size;
} steps[] = {
    {WEB_HEADERS, TEXT("1.1.1.1, [2001:db8::9]:4711 ,10.0.0.2:80\0 127.0.0.1;10.0.0.0/8, ::1/128")},
    {WEB_HEADERS, TEXT("br;q=1.0, gzip ; q=0.5\0")},
    {WEB_URL, TEXT("https://example.com:8443/play/arcfire/")},
    /* A masked packet, the same in two fragments around a ping, an unmasked one, and a close. */
    {WEB_FRAMES, TEXT("\x82\x83\0\0\0\0\1hi")},
    {WEB_FRAMES, TEXT("\x02\x81\0\0\0\0\1\x89\x80\0\0\0\0\x80\x82\0\0\0\0Qi")},
    {WEB_FRAMES, TEXT("\x82\x03\0hi")},
    {WEB_FRAMES, TEXT("\x88\x82\0\0\0\0\x03\xe8")},
    {WEB_SEND, TEXT("\xff\xf5\x5f\x03\xff\xf5\x5f\x03\xff")},
};

void seeds_of_web(void)
{
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        FILE *seed = seed_open("web");
        seed_step(seed, BYTES((uint8_t)steps[i].action));
        seed_add(seed, steps[i].bytes, steps[i].size);
        fclose(seed);
    }
}
