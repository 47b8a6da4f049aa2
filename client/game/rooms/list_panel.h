/* A ListPanel lays out a panel of rows, with a note and a set of buttons under them, for a viewport
 * of any shape. Rows that do not fit go on further pages, behind a button named "more". */
#pragma once

#include "client/game/menu/menu.h"
#include "client/game/menu/panel.h"

enum { LIST_PANEL_MAX_BUTTONS = 5, LIST_ROW_HEIGHT = 44, FIELD_ROW_HEIGHT = 68 };

typedef struct FooterButton {
    const char *name; /* NULL leaves the button out */
    const char *label;
    MenuAction action;
} FooterButton;

typedef struct ListPanelDesc {
    const char *heading;
    double width, row_height;
    size_t rows;
    size_t least_rows; /* the panel keeps room for these, so that it does not jump as rows come */
    size_t first;      /* the row at the top of the page */
    double extra_note_height;
    bool has_no_note;
    bool may_use_two_columns;                     /* in a short viewport */
    FooterButton buttons[LIST_PANEL_MAX_BUTTONS]; /* Escape gives the last one's action */
} ListPanelDesc;

typedef struct ListPanel {
    ListPanelDesc desc;
    Panel panel;
    size_t first, end; /* the rows on this page */
    size_t rows_in_column, columns;
    Area note, footer;
} ListPanel;

ListPanel list_panel_place(Viewport viewport, const ListPanelDesc *desc);

/* Where the item of a row on this page goes. In a taller row, the space above it is for a label. */
Area list_panel_row(const ListPanel *list, size_t row);

/* The first row of the next page, going round. */
size_t list_panel_next_page(const ListPanel *list);

void list_panel_add_buttons(const ListPanel *list, Menu *menu);

/* A problem, if there is one, takes the place of the note. */
void list_panel_draw(const ListPanel *list, const DrawContext *context, const char *note,
                     const char *problem);
