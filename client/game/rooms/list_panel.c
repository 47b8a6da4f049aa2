#include "client/game/rooms/list_panel.h"

#include <math.h>
#include <string.h>

enum { GAP = 8, ROW_GAP = 4, SCREEN_MARGIN = 8, LETTER_WIDTH = 12, BUTTON_PADDING = 24 };

typedef struct Footer {
    FooterButton buttons[LIST_PANEL_MAX_BUTTONS + 1];
    size_t count;
} Footer;

static Footer footer_of(const ListPanelDesc *desc, bool has_pages)
{
    Footer footer = {0};
    for (size_t i = 0; i < LIST_PANEL_MAX_BUTTONS; i++)
        if (desc->buttons[i].name)
            footer.buttons[footer.count++] = desc->buttons[i];
    if (has_pages) {
        footer.buttons[footer.count] = footer.buttons[footer.count - 1];
        footer.buttons[footer.count++ - 1] = (FooterButton){"more", "MORE", ACTION_NEXT_PAGE};
    }
    return footer;
}

static double least_width(const FooterButton *button)
{
    return (double)strlen(button->label) * LETTER_WIDTH + BUTTON_PADDING;
}

/* Fills lines with buttons from the top of the area, and gives their height. With no menu it only
 * measures. */
static double place_footer(const Footer *footer, Area area, Menu *menu)
{
    double top = area.y;
    for (size_t first = 0, end; first < footer->count; first = end) {
        double used = least_width(&footer->buttons[first]);
        for (end = first + 1;
             end < footer->count && used + GAP + least_width(&footer->buttons[end]) <= area.width;
             end++)
            used += GAP + least_width(&footer->buttons[end]);
        double spare = (area.width - used) / (double)(end - first), x = area.x;
        for (const FooterButton *button = footer->buttons + first;
             menu && button < footer->buttons + end; button++) {
            Area place = {x, area.y, least_width(button) + spare, LIST_ROW_HEIGHT};
            menu_add_button(menu, button->name, button->label, place, button->action);
            x += place.width + GAP;
        }
        area.y += LIST_ROW_HEIGHT + GAP;
    }
    return area.y - top;
}

static ListPanel place(Viewport viewport, const ListPanelDesc *desc, bool has_pages)
{
    bool is_short = viewport_is_short(viewport);
    ListPanel list = {.desc = *desc, .columns = is_short && desc->may_use_two_columns ? 2 : 1};
    double width = list.columns == 2 ? 760 : desc->width, step = desc->row_height + ROW_GAP;
    Panel empty = panel_place(viewport, width, 0, 0);
    Footer footer = footer_of(desc, has_pages);
    double top = is_short ? GAP : 2 * GAP, bottom = is_short ? 0 : GAP;
    double note = desc->has_no_note ? ROW_GAP : (is_short ? 38 : 62) + desc->extra_note_height;
    double buttons = place_footer(&footer, empty.body, NULL);
    double fixed = top + note + buttons + bottom;
    double space = viewport.height - 2 * SCREEN_MARGIN - empty.area.height - fixed;
    size_t wanted = (MAX(desc->rows, desc->least_rows) + list.columns - 1) / list.columns;
    list.rows_in_column = CLAMP((size_t)fmax(space / step, 0), 1, MAX(wanted, 1));
    list.first = desc->first < desc->rows ? desc->first : 0;
    list.end = MIN(list.first + list.rows_in_column * list.columns, desc->rows);

    /* An on-screen keyboard pushes the panel to the top, where its first fields stay in sight. */
    double rows = (double)list.rows_in_column * step;
    list.panel = panel_place(viewport, width, fixed + rows, viewport.covered);
    Area *body = &list.panel.body;
    body->y += top;
    list.note = (Area){body->x, body->y + rows, body->width, note};
    list.footer = (Area){body->x, list.note.y + note, body->width, buttons};
    return list;
}

ListPanel list_panel_place(Viewport viewport, const ListPanelDesc *desc)
{
    ListPanel list = place(viewport, desc, false);
    return list.end == desc->rows && desc->first == 0 ? list : place(viewport, desc, true);
}

Area list_panel_row(const ListPanel *list, size_t row)
{
    Area body = list->panel.body;
    size_t down = (row - list->first) / list->columns, across = (row - list->first) % list->columns;
    double width = (body.width + GAP) / (double)list->columns, height = list->desc.row_height;
    return (Area){body.x + (double)across * width,
                  body.y + (double)down * (height + ROW_GAP) + height - LIST_ROW_HEIGHT,
                  width - GAP, LIST_ROW_HEIGHT};
}

size_t list_panel_next_page(const ListPanel *list)
{
    return list->end < list->desc.rows ? list->end : 0;
}

void list_panel_add_buttons(const ListPanel *list, Menu *menu)
{
    Footer footer = footer_of(&list->desc, list->end - list->first < list->desc.rows);
    place_footer(&footer, list->footer, menu);
    menu->escape = footer.buttons[footer.count - 1].action;
}

void list_panel_draw(const ListPanel *list, const DrawContext *context, const char *note,
                     const char *problem)
{
    panel_draw(context, list->panel.area, list->desc.heading,
               "Arrows: choose, adjust      Enter: select      Esc: back");
    const char *text = problem[0] ? problem : note;
    TextStyle style = {15, problem[0] ? palette.notice : palette.faint_text, ALIGN_CENTRE,
                       .max_width = (int)list->note.width, .wraps = true};
    while (style.size > 10 && font_height(context->font, style, "%s", text) > list->note.height)
        style.size--;
    Pixel at = area_centre(list->note);
    at.y += font_height(context->font, style, "%s", text) / 2 - ROW_GAP / 2.0;
    font_print(context->font, at, style, "%s", text);
}
