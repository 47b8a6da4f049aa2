#include "tests/fuzz/script.h"

#include <stdlib.h>
#include <string.h>

bool script_next(Script *script, Step *step)
{
    free(script->copy);
    script->copy = NULL;
    if (script->left == 0)
        return false;
    const uint8_t *start = script->unread;
    const uint8_t *marker = memmem(start + 1, script->left - 1, SCRIPT_MARKER, SCRIPT_MARKER_BYTES);
    size_t size = marker ? (size_t)(marker - start) : script->left;
    size_t used = size + (marker ? SCRIPT_MARKER_BYTES : 0);
    script->copy = memcpy(reallocate(NULL, size, 1), start, size);
    script->unread += used;
    script->left -= used;
    *step = (Step){start[0], script->copy + 1, size - 1};
    return true;
}

uint8_t step_u8(Step *step)
{
    if (step->size == 0)
        return 0;
    step->size--;
    return *step->bytes++;
}

uint16_t step_u16(Step *step)
{
    uint8_t low = step_u8(step);
    return (uint16_t)(low | step_u8(step) << 8);
}

char *step_text(Step *step)
{
    size_t length = strnlen((const char *)step->bytes, step->size);
    char *text = memcpy(allocate(length + 1, 1), step->bytes, length);
    step->bytes += length;
    step->size -= length;
    step_u8(step);
    return text;
}
