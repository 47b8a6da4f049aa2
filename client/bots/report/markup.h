/* Text on its way into HTML or SVG. */
#pragma once

#include <stdio.h>

/* Whatever it holds, it stays text, between tags or in a quoted attribute. */
void markup_text(FILE *out, const char *text);
