/* Escapes text for HTML, SVG and XML. Reports contain text from servers, which must never become
 * markup. */
#pragma once

#include <stdio.h>

/* Whatever it holds, it stays text, between tags or in a quoted attribute. */
void markup_text(FILE *out, const char *text);
