/* Points out what a reader should know even though it fails nothing: above all, a stage, a server
 * or a group that fared badly, and that the figures of the whole run hide. */
#pragma once

#include "client/bots/verdict/reading.h"

void warnings_add(Criteria criteria, json_t *report);

PRINTF_LIKE(2, 3) void warning_add(json_t *report, const char *format, ...);
