/* Hashes that are stored in the records, and so must be the same in every release. */
#pragma once

#include "common/base/option.h"

uint64_t stable_hash(const void *bytes, size_t size);

/* Of a rule and its value, as a host writes them. A sum of these stays the same when a release adds
 * or reorders rules. */
uint64_t rule_hash(const Option *rule, const void *rules);
