/* The system's fonts, in the order in which fontconfig would use them for bold sans-serif text.
 * Each is opened when it is first needed. */
#pragma once

#include "client/game/text/ink.h"

typedef struct Faces Faces;

enum { NO_FACE = -1 };

/* A system with no fonts gives a Faces that has none. */
Faces *faces_open(void);
void faces_close(Faces *faces);

/* The first that has all of a grapheme, or failing that its base character, or NO_FACE. */
int faces_choose(const Faces *faces, const char *grapheme, size_t length);

/* `size` is in real pixels. The Ink has no surface if the font cannot be read. */
Ink faces_render(Faces *faces, int face, int size, const char *text);
