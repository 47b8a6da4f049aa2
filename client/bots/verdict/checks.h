/* The checks that every run must pass, whatever its thresholds: that it ran to its end, and that
 * its servers kept answering and kept their bots. A threshold on the refusals, the drops or the
 * silence takes the place of the check that there be none. */
#pragma once

#include "client/bots/verdict/fault.h"
#include "client/bots/verdict/reading.h"

/* In all. A client gives up on a connection after 3 s, and this allows for one that is won back. */
enum { MOST_SILENT_SECONDS = 5 };

#define STOPPED_ANSWERING "the server stopped answering. See whether it is still running."

/* Each check that applies, as an object with `name`, `passed`, `fault` and `failure`. */
json_t *checks_of_run(Criteria criteria, const json_t *report);

/* The first of them that one count of a search fails. A count holds only if all its bots are in,
 * whatever the thresholds allow, and only if the generator kept up. */
LoadVerdict checks_of_step(Criteria criteria, const json_t *report, size_t stage);

/* Fails a run in which a server has been silent for too long. */
LoadVerdict check_silence_of_run(Criteria criteria, const json_t *report);

/* Whether no bot had a snapshot in a hold of a second or more, through no fault of its own. */
bool step_is_silent(const json_t *step);

json_t *check_json(const char *name, const LoadVerdict *verdict);
