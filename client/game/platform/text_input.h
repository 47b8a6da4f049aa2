/* Turns typing on and off as a text field gains and loses the focus. This is the platform's job
 * because a browser offers input methods and an on-screen keyboard only to an element of its own.
 *
 * The game draws the field and holds its text. The platform sends what is typed as SDL_TEXTINPUT,
 * what an input method is still composing as SDL_TEXTEDITING, and Enter, Backspace and the other
 * editing keys as SDL_KEYDOWN. */
#pragma once

#include <SDL.h>
#include <stdbool.h>

typedef enum TextPurpose {
    TEXT_PLAIN,    /* a name or an address, which should not be corrected; Enter means "go" */
    TEXT_PASSWORD, /* which a keyboard must neither show nor learn; Enter means "go" */
    TEXT_CHAT,     /* Enter means "send" */
} TextPurpose;

/* Called when a field gains the focus, which may be straight from another field. It is called
 * again at each tap on that field, to bring back a keyboard that was dismissed or never allowed.
 *
 * The game acts on a tap when it handles the SDL_FINGERUP. A platform that may raise its keyboard
 * only during a gesture should therefore run a frame as soon as it has queued that event. */
void text_input_start(TextPurpose purpose);

/* Called when no field has the focus any more, and once after the window has opened. */
void text_input_stop(void);

/* Says where the focused field and its caret are, in the window's points. It is called in each
 * frame that draws the field, so it must be cheap when nothing has moved. */
void text_input_place(SDL_Rect field, SDL_Rect caret);

/* How many points at the bottom of the window an on-screen keyboard covers, or 0. The game keeps
 * the focused field above them, so the platform should neither scroll nor shrink the window. */
int text_input_covered_height(void);
