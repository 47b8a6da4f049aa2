#include "common/base/fixed.h"

uint32_t square_root(uint64_t value)
{
    if (value == 0)
        return 0;
    /* Newton's method falls to the answer from any start above it. */
    uint64_t root = UINT64_C(1) << ((65 - __builtin_clzll(value)) / 2);
    for (;;) {
        uint64_t next = (root + value / root) / 2;
        if (next >= root)
            return (uint32_t)root;
        root = next;
    }
}
