#include "client/game/platform/text_input.h"

void text_input_start(TextPurpose purpose)
{
    (void)purpose;
    if (!SDL_IsTextInputActive())
        SDL_StartTextInput();
}

void text_input_stop(void)
{
    SDL_StopTextInput();
}

/* An input method opens its window beside the caret. Each call is a message to it, so one is made
 * only on a change. */
void text_input_place(SDL_Rect field, SDL_Rect caret)
{
    (void)field;
    static SDL_Rect last_sent;
    if (!SDL_RectEquals(&caret, &last_sent))
        SDL_SetTextInputRect(&caret);
    last_sent = caret;
}

int text_input_covered_height(void)
{
    return 0;
}
