/* What a reader of a report must not miss, in sentences. Each gives false if it does not apply. */
#pragma once

#include "common/base/base.h"

#include <jansson.h>

bool finding_capacity(const json_t *report, Problem *sentences);

/* Why a saturated generator's figures are not to be trusted, and what to do. */
bool finding_saturation(const json_t *report, Problem *sentences);
