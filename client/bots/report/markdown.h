/* Writes a report's outcome and tables as GitHub Flavored Markdown, for a CI page. */
#pragma once

#include <jansson.h>

void markdown_write(FILE *out, const json_t *report);
