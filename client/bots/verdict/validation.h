/* Checks, before any bot starts, that each threshold names a figure and a part that the report will
 * have, so that a typing mistake does not cost a run. */
#pragma once

#include "client/bots/verdict/reading.h"

/* `report` may be that of a run which has not begun. The problem lists the nearest names. */
bool criteria_check(Criteria criteria, const json_t *report, Problem *problem);
