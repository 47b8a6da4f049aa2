/* Writes a report as JUnit XML, which CI systems show as a list of tests. Each check and each
 * threshold is one test case, so the file has a failure exactly when the run did not pass. */
#pragma once

#include <jansson.h>

void junit_write(FILE *out, const json_t *report);
