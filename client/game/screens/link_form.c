#include "client/game/screens/link_form.h"

#include "client/game/menu/panel.h"

#include <math.h>

enum { ROW_HEIGHT = 48, LABEL_HEIGHT = 26, GAP = 12, PADDING = 18, SIDE_BUTTON_WIDTH = 112 };

typedef struct LinkLayout {
    Panel panel;
    Area logo, message, field, join, other;
    Problem text;
    TextStyle style;
} LinkLayout;

static bool has_field(const Form *form)
{
    return form->step == STEP_NAME || form->step == STEP_PASSWORD;
}

static Problem text_of(const Form *form)
{
    Problem text = form->message;
    if (!text.text[0] && form->room.text[0])
        problem_set(&text, "You are joining the room \"%s\".", form->room.text);
    else if (!text.text[0])
        problem_set(&text, "Seven bullets each. Hold out together.");
    return text;
}

/* Places the field and the buttons from `top` down, and returns where they end. In a short
 * viewport they share one row, which is all that a keyboard leaves. */
static double place_controls(LinkLayout *layout, const Form *form, Viewport viewport, double top)
{
    Area row = {layout->panel.body.x, top, layout->panel.body.width, ROW_HEIGHT};
    if (has_field(form)) {
        row.y += LABEL_HEIGHT;
        layout->field = row;
        if (viewport_is_short(viewport)) {
            layout->field.width -= 2 * (SIDE_BUTTON_WIDTH + GAP);
            row.x += layout->field.width + GAP;
            row.width -= layout->field.width + GAP;
        } else {
            row.y += ROW_HEIGHT + GAP;
        }
    }
    row.width = (row.width - GAP) / 2;
    layout->join = layout->other = row;
    layout->other.x += row.width + GAP;
    return row.y + ROW_HEIGHT;
}

static LinkLayout layout_of(const Form *form, Font *font, Viewport viewport)
{
    double width = viewport_is_short(viewport) ? 580 : 480;
    LinkLayout layout = {.panel = panel_place(viewport, width, 0, 0), .text = text_of(form)};
    layout.style =
        (TextStyle){15, form->message.text[0] ? palette.notice : palette.text, ALIGN_CENTRE,
                    .max_width = (int)layout.panel.body.width, .wraps = true};
    double text_height = font_height(font, layout.style, "%s", layout.text.text);
    double above = PADDING + text_height + (has_field(form) ? GAP / 2.0 : PADDING);
    layout.panel =
        panel_place(viewport, width, place_controls(&layout, form, viewport, above) + PADDING, 0);

    /* The logo and the panel are centred together, and then lifted clear of the keyboard. */
    Area *area = &layout.panel.area, *body = &layout.panel.body;
    double logo_width = fmin(viewport.width - 4 * GAP, 640);
    double logo_height = fmin(logo_width / 5, (viewport.height - area->height) / 2 - 2 * GAP);
    if (logo_height < 3 * GAP)
        logo_height = 0;
    double shift = logo_height / 2;
    double end = place_controls(&layout, form, viewport, body->y + above);
    if (has_field(form)) {
        shift = fmin(shift, viewport.height - viewport.covered - GAP / 2.0 - end);
        shift = fmax(shift, GAP / 2.0 - layout.field.y);
    }
    area->y += shift;
    body->y += shift;
    place_controls(&layout, form, viewport, body->y + above);
    layout.message = (Area){body->x, body->y + PADDING, body->width, text_height};
    layout.logo = (Area){(viewport.width - logo_width) / 2, area->y - 2 * GAP - logo_height,
                         logo_width, logo_height};
    return layout;
}

void link_form_menu(Menu *menu, Form *form, Font *font, Viewport viewport)
{
    LinkLayout layout = layout_of(form, font, viewport);
    menu->escape = form->step == STEP_NAME ? ACTION_NONE : ACTION_OPEN_FORM;
    if (form->step == STEP_NAME)
        menu_add(menu, (MenuItem){"name", "Your name", ITEM_FIELD, layout.field, ACTION_JOIN,
                                  .field = &form->name});
    if (form->step == STEP_PASSWORD)
        menu_add(menu, (MenuItem){"password", "Password", ITEM_FIELD, layout.field, ACTION_JOIN,
                                  .field = &form->password});
    menu_add_button(menu, "join", has_field(form) ? "JOIN" : "TRY AGAIN", layout.join, ACTION_JOIN);
    if (form->step == STEP_ROOM_FULL || form->step == STEP_SHUT_OUT || form->step == STEP_BAD_ROOM)
        menu_add_button(menu, "any_room", "ANY ROOM", layout.other, ACTION_JOIN_ANY_ROOM);
    else if (form->step == STEP_NOT_ALLOWED)
        menu_add_button(menu, "identity", "COPY ID", layout.other, ACTION_COPY_IDENTITY);
    else if (form->step == STEP_NO_SPECTATORS)
        menu_add_button(menu, "play", "PLAY", layout.other, ACTION_JOIN_AS_PLAYER);
    else if (form->step == STEP_NAME)
        menu_add_button(menu, "rooms", "ROOMS", layout.other, ACTION_BROWSE);
    else
        menu_add_button(menu, "back", "BACK", layout.other, ACTION_OPEN_FORM);
}

void link_form_draw(const Form *form, const DrawContext *context)
{
    static const char *const headings[] = {
        [STEP_NAME] = "JOIN THE GAME",         [STEP_PASSWORD] = "PASSWORD NEEDED",
        [STEP_RETRY] = "NOT CONNECTED",        [STEP_ROOM_FULL] = "ROOM FULL",
        [STEP_SHUT_OUT] = "SHUT OUT",          [STEP_BAD_ROOM] = "BAD LINK",
        [STEP_NOT_ALLOWED] = "PRIVATE SERVER", [STEP_NO_SPECTATORS] = "NO PLACE TO WATCH"};
    LinkLayout layout = layout_of(form, context->font, context->viewport);
    panel_draw(context, layout.panel.area, headings[form->step],
               form->step == STEP_NAME ? "Enter: join" : "Enter: select      Esc: back");
    Pixel at = {area_centre(layout.message).x, layout.message.y + layout.message.height};
    font_print(context->font, at, layout.style, "%s", layout.text.text);
}

Area link_form_logo(const Form *form, Font *font, Viewport viewport)
{
    return layout_of(form, font, viewport).logo;
}
