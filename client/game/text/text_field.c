#include "client/game/text/text_field.h"

#include "client/game/platform/clipboard.h"
#include "client/game/unicode/bidi.h"
#include "client/game/unicode/grapheme.h"
#include "common/base/text.h"

#include <string.h>

TextField text_field_empty(size_t size, bool masked)
{
    ASSERT(size > 0);
    return (TextField){.size = MIN(size, FIELD_MAX_SIZE), .masked = masked};
}

static void move_to(TextField *field, size_t cursor)
{
    field->cursor = cursor;
    field->selected = false;
}

/* Removes the selection if there is one, and otherwise the bytes from `start` up to `end`. */
static void erase(TextField *field, size_t start, size_t end)
{
    if (field->selected) {
        start = 0;
        end = strlen(field->text);
    }
    memmove(field->text + start, field->text + end, strlen(field->text + end) + 1);
    move_to(field, start);
}

/* False if there is no room for it. */
static bool insert_grapheme(TextField *field, const char *bytes, size_t count)
{
    size_t length = strlen(field->text);
    if (length + count >= field->size)
        return false;
    char *at = field->text + field->cursor;
    memmove(at + count, at, length - field->cursor + 1);
    memcpy(at, bytes, count);
    field->cursor += count;
    return true;
}

static void keep_clean(char *to, size_t size, const char *from)
{
    size_t used = 0;
    for (size_t at = 0; from[at];) {
        size_t start = at;
        code_point_next(from, &at);
        if (used + (at - start) >= size)
            break;
        memcpy(to + used, from + start, at - start);
        to[used + (at - start)] = '\0';
        if (!text_fault(to + used))
            used += at - start;
    }
    to[used] = '\0';
}

static void insert(TextField *field, const char *text)
{
    /* Larger than any field, so that it is the field's limit that cuts, between graphemes. */
    char clean[2 * FIELD_MAX_SIZE];
    keep_clean(clean, sizeof clean, text);
    if (!clean[0])
        return;
    erase(field, field->cursor, field->cursor);
    for (size_t at = 0; clean[at];) {
        size_t end = grapheme_after(clean, at);
        if (!insert_grapheme(field, clean + at, end - at))
            break;
        at = end;
    }
}

void text_field_set(TextField *field, const char *text)
{
    TextField fresh = text_field_empty(field->size, field->masked);
    insert(&fresh, text);
    *field = fresh;
}

static void paste(TextField *field)
{
    char *text = clipboard_paste();
    if (text)
        insert(field, text);
    SDL_free(text);
}

/* A layout with no Latin letters has its shortcuts where a US keyboard does. */
static bool is_shortcut(SDL_Keysym key, SDL_Keycode letter, SDL_Scancode place)
{
    bool latin = key.sym > 0 && key.sym < 0x80;
    /* Some systems report AltGr, which types characters, as Ctrl and Alt. */
    bool control = (key.mod & (KMOD_CTRL | KMOD_GUI)) && !(key.mod & KMOD_ALT);
    return control && (latin ? key.sym == letter : key.scancode == place);
}

static bool handle_key(TextField *field, SDL_Keysym key)
{
    size_t before = grapheme_before(field->text, field->cursor);
    size_t after = grapheme_after(field->text, field->cursor);
    size_t length = strlen(field->text);
    /* The arrows keep their meaning on the screen, where right-to-left text begins at the right. */
    bool reversed = !field->masked && bidi_starts_right_to_left(field->text);
    if (is_shortcut(key, SDLK_a, SDL_SCANCODE_A)) {
        field->cursor = length;
        field->selected = length > 0;
    } else if (is_shortcut(key, SDLK_v, SDL_SCANCODE_V) ||
               (key.sym == SDLK_INSERT && (key.mod & KMOD_SHIFT)))
        paste(field);
    else if (key.sym == (reversed ? SDLK_RIGHT : SDLK_LEFT))
        move_to(field, field->selected ? 0 : before);
    else if (key.sym == (reversed ? SDLK_LEFT : SDLK_RIGHT))
        move_to(field, after);
    else if (key.sym == SDLK_HOME)
        move_to(field, 0);
    else if (key.sym == SDLK_END)
        move_to(field, length);
    else if (key.sym == SDLK_BACKSPACE)
        erase(field, before, field->cursor);
    else if (key.sym == SDLK_DELETE)
        erase(field, field->cursor, after);
    else
        return false;
    return true;
}

bool text_field_handle(TextField *field, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_TEXTINPUT:
        field->composition[0] = '\0';
        insert(field, event->text.text);
        return true;
    case SDL_TEXTEDITING:
        keep_clean(field->composition, sizeof field->composition, event->edit.text);
        return true;
    case SDL_TEXTEDITING_EXT:
        keep_clean(field->composition, sizeof field->composition, event->editExt.text);
        return true;
    case SDL_KEYDOWN:
        return field->composition[0] || handle_key(field, event->key.keysym);
    default:
        return false;
    }
}
