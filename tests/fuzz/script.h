/* A fuzz input read as a series of steps, each an action byte and that action's bytes.
 *
 * A marker parts the steps, and not a length, so that a mutation which adds or removes bytes
 * changes one step and leaves the later ones whole. */
#pragma once

#include "common/base/base.h"

#define SCRIPT_MARKER "\xf5\x5f"
enum { SCRIPT_MARKER_BYTES = sizeof SCRIPT_MARKER - 1 };

typedef struct Step {
    uint8_t action;
    const uint8_t *bytes; /* those not yet taken */
    size_t size;
} Step;

typedef struct Script {
    const uint8_t *unread;
    size_t left;
    uint8_t *copy;
} Script;

static inline Script script_of(const uint8_t *bytes, size_t size)
{
    return (Script){bytes, size, NULL};
}

/* The step lasts until the next call. It has an allocation to itself, so that AddressSanitizer sees
 * a read past its end. A script that is read until this gives false has nothing left to free. */
bool script_next(Script *script, Step *step);

/* Take a step's next bytes, or zeros when it has run out. */
uint8_t step_u8(Step *step);
uint16_t step_u16(Step *step);

/* Takes the bytes up to a zero or the end. The caller frees the text. */
char *step_text(Step *step);
