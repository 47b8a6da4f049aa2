#include "tests/fuzz/fuzz.h"

#include "common/base/log.h"
#include "common/base/rng.h"

#include <sodium.h>

static Rng rng;

static const char *seeded_name(void)
{
    return "seeded";
}

static uint32_t seeded_number(void)
{
    return (uint32_t)rng_next(&rng);
}

static void seeded_bytes(void *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        ((uint8_t *)bytes)[i] = (uint8_t)rng_next(&rng);
}

void fuzz_reset(void)
{
    static randombytes_implementation seeded = {
        .implementation_name = seeded_name, .random = seeded_number, .buf = seeded_bytes};
    ASSERT(randombytes_set_implementation(&seeded) == 0);
    /* The first start draws some numbers, so it comes before the seed is set. */
    ASSERT(sodium_init() >= 0);
    rng = (Rng){1};
    log_set_level(LOG_OFF);
}
