/* Words the conclusions that a reader of a report must not miss, for both the summary and the
 * web page. Each function returns false if its finding does not apply. */
#pragma once

#include "common/base/base.h"

#include <jansson.h>

bool finding_capacity(const json_t *report, Problem *sentences);

/* Why a saturated generator's figures are not to be trusted, and what to do. */
bool finding_saturation(const json_t *report, Problem *sentences);
