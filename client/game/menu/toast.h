/* A toast is a message that lies over any screen for a few seconds, and takes no input. */
#pragma once

#include "client/game/menu/draw_context.h"

/* All zero is none. */
typedef struct Toast {
    Problem message;
    Micros ends;
} Toast;

/* A longer text stays for longer. */
void toast_show(Toast *toast, const char *text, Micros now);

/* Empty once its time is over. */
const char *toast_text(const Toast *toast, Micros now);

void toast_draw(const Toast *toast, const DrawContext *context, bool at_bottom);
