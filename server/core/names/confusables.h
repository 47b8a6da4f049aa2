/* Unicode's table of confusable characters. The build makes it from ICU (generator/main.c), so that
 * the server need not carry that library and its 30 MB of data. */
#pragma once

#include "common/base/base.h"

typedef struct Confusable {
    int32_t character;
    uint32_t prototype; /* where the UTF-8 text that it looks like starts */
} Confusable;

/* The rows are in the order of their characters. */
extern const Confusable confusables[];
extern const size_t confusable_count;
extern const char confusable_prototypes[];
extern const size_t longest_prototype_bytes;
