/* Lays out and draws the join form for a fixed server, which is the first and last screen for
 * someone who came by a link. It shows only the form's present step: the name, the password, or
 * what went wrong. It slides up to keep its field above an on-screen keyboard. */
#pragma once

#include "client/game/screens/form.h"

/* The menu edits the form in place. */
void link_form_menu(Menu *menu, Form *form, Font *font, Viewport viewport);
void link_form_draw(const Form *form, const DrawContext *context);

/* The room above the panel for the game's logo. It has no height if there is too little. */
Area link_form_logo(const Form *form, Font *font, Viewport viewport);
