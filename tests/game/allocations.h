/* Counts the calls that our code makes to the allocator. The linker sends them through here, which
 * it cannot do for those inside a shared library such as SDL. */
#pragma once

#include <stdint.h>

uint64_t allocations_so_far(void);
