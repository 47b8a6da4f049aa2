#include "client/bots/report/markup.h"

#include <string.h>

void markup_text(FILE *out, const char *text)
{
    for (; *text; text++) {
        /* U+FFFE and U+FFFF are clean text, but XML has no way to hold them. */
        if (strncmp(text, "\xef\xbf", 2) == 0 && (unsigned char)text[2] >= 0xbe) {
            fputs("&#xfffd;", out);
            text += 2;
        } else if (strchr("<>&\"'", *text))
            fprintf(out, "&#%d;", *text);
        else
            fputc(*text, out);
    }
}
