/* Typing goes to an invisible element of the page, and comes back from there as SDL's events. */
#include "client/game/platform/text_input.h"

#include "client/game/platform/web/page.h"
#include "common/base/text.h"

#include <string.h>

/* Unless its own text input is on, SDL keeps every key from the page's element. */
void text_input_start(TextPurpose purpose)
{
    SDL_StartTextInput();
    page_typing_start(purpose == TEXT_PASSWORD, purpose == TEXT_CHAT);
}

void text_input_stop(void)
{
    page_typing_stop();
    SDL_StopTextInput();
}

void text_input_place(SDL_Rect field, SDL_Rect caret)
{
    page_typing_place(field.x, field.y, field.w, field.h, caret.x);
}

int text_input_covered_height(void)
{
    return page_typing_covered_height();
}

void web_typed_text(const char *text)
{
    while (text[0]) {
        SDL_Event event = {.text = {.type = SDL_TEXTINPUT}};
        text_copy(event.text.text, sizeof event.text.text, text);
        text += strlen(event.text.text);
        SDL_PushEvent(&event);
    }
}

void web_typed_composition(const char *text)
{
    SDL_Event event = {.type = SDL_TEXTEDITING_EXT};
    event.editExt.text = SDL_strdup(text);
    if (event.editExt.text && SDL_PushEvent(&event) != 1)
        SDL_free(event.editExt.text);
}

static void tap_key(SDL_Scancode scancode, SDL_Keycode key)
{
    SDL_Keysym keysym = {.scancode = scancode, .sym = key};
    SDL_PushEvent(
        &(SDL_Event){.key = {.type = SDL_KEYDOWN, .state = SDL_PRESSED, .keysym = keysym}});
    SDL_PushEvent(
        &(SDL_Event){.key = {.type = SDL_KEYUP, .state = SDL_RELEASED, .keysym = keysym}});
}

void web_typed_backspace(void)
{
    tap_key(SDL_SCANCODE_BACKSPACE, SDLK_BACKSPACE);
}

void web_typed_enter(void)
{
    tap_key(SDL_SCANCODE_RETURN, SDLK_RETURN);
}
