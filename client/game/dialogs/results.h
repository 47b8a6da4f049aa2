/* The results of a run: how it ended, how each player did, and the vote on what comes next. */
#pragma once

#include "client/game/dialogs/standings.h"
#include "client/game/dialogs/state.h"

typedef struct ResultsLayout {
    Standings standings;
    Area heading;
    Area panel; /* behind the columns' headings and the rows */
    Area headings, first_row;
    size_t first, end;  /* the places that are on this page */
    bool has_two_lines; /* each row has its build under its figures */
    Area awards, record, status, buttons;
    size_t award_columns, awards_shown;
} ResultsLayout;

ResultsLayout results_layout_of(const Dialog *dialog);

/* The index of each button that votes is its Vote. */
void results_menu(Dialog *dialog, Menu *menu);
void results_act(Dialog *dialog, MenuAction action, const MenuItem *item);

void results_draw(const Dialog *dialog, const Menu *menu);
/* All but what is for a live game: the votes, the record and the buttons. It needs only the
 * dialog's frame, atlas and page. */
void results_draw_standings(const Dialog *dialog);
void results_draw_table(const Dialog *dialog, const ResultsLayout *layout);
