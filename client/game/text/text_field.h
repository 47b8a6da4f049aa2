/* A text field is one editable line, used for chat and in forms. Its text always fits its size
 * limit and passes text_fault (common/base/text.h). The owner must turn text input on while
 * the field has the focus (platform/text_input.h). */
#pragma once

#include "client/game/text/font.h"

enum { FIELD_MAX_SIZE = 512, COMPOSITION_SIZE = FIELD_MAX_SIZE };

typedef struct TextField {
    char text[FIELD_MAX_SIZE];
    size_t size;   /* the most bytes that it takes, with the terminator */
    size_t cursor; /* in bytes */
    bool masked;   /* drawn as stars */
    bool selected; /* all of it, so that the next edit replaces it */
    /* What an input method is still putting together. It is shown, but is not yet in the text. */
    char composition[COMPOSITION_SIZE];
} TextField;

typedef struct FieldStyle {
    int size; /* of the text */
    Colour colour;
    bool focused;            /* it shows the caret, and an input method's window opens beside it */
    const char *placeholder; /* shown faintly while it is empty; or NULL */
} FieldStyle;

TextField text_field_empty(size_t size, bool masked);

/* Replaces the text with what is clean and fits, and puts the cursor at the end. */
void text_field_set(TextField *field, const char *text);

/* Returns true for an event that it used. It leaves Enter, Escape, Tab, Up and Down to the owner,
 * except while an input method is composing, when every key belongs to that. */
bool text_field_handle(TextField *field, const SDL_Event *event);

/* Only the text and the caret, scrolled to keep the caret inside: the owner draws the box. */
void text_field_draw(const TextField *field, const Canvas *canvas, Font *font, Area area,
                     FieldStyle style, Micros now);
