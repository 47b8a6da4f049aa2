/* Makes one report from those of several generators that ran at the same time. Counts are added and
 * histograms are pooled, so its percentiles are those of all their samples together. Stages are
 * matched by number, servers by address and groups by name. */
#pragma once

#include "common/base/base.h"

#include <jansson.h>

/* Reads the reports in those files. The result has no verdict yet, and is NULL on failure. */
json_t *merge_files(const char *const *paths, size_t count, Problem *problem);
