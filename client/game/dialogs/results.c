#include "client/game/dialogs/results.h"

#include "client/game/view/campaign_view.h"
#include "client/game/view/community_view.h"

#include <math.h>
#include <string.h>

enum { BUTTON_GAP = 6, LETTER_WIDTH = 12 };

typedef struct Sizes {
    double width, gap, padding, headings, least_row, most_row, award, status, button;
} Sizes;

static Sizes sizes_for(Viewport viewport)
{
    if (viewport_is_narrow(viewport))
        return (Sizes){480, 4, 3, 20, 48, 58, 36, 20, TOUCH_TARGET};
    if (viewport_is_short(viewport))
        return (Sizes){900, 3, 2, 18, 22, 40, 34, 0, TOUCH_TARGET};
    return (Sizes){960, 10, 6, 26, 33, 60, 54, 26, 48};
}

/* From 0, which is also a spectator's. */
static size_t own_place(const Standings *standings, const RoomState *room)
{
    for (size_t place = 0; place < standings->count; place++)
        if (standings->numbers[place] == room->own_number)
            return place;
    return 0;
}

ResultsLayout results_layout_of(const Dialog *dialog)
{
    const HudLayout *hud = &dialog->frame->layout;
    Sizes sizes = sizes_for(hud->viewport);
    if (dialog->frame->is_replay)
        sizes.status = sizes.button = 0;
    ResultsLayout layout = {.standings = standings_of(dialog->frame->room),
                            .has_two_lines = viewport_is_narrow(hud->viewport)};
    size_t count = MAX(layout.standings.count, 1), awards = layout.standings.award_count;
    Area room = area_around(area_centre(hud->dialog), fmin(hud->dialog.width, sizes.width),
                            hud->dialog.height);
    layout.award_columns =
        MIN(layout.has_two_lines ? 2 : (size_t)(room.width / 200), MAX(awards, 1));
    layout.awards_shown = layout.has_two_lines ? awards : MIN(awards, layout.award_columns);
    size_t award_rows = (layout.awards_shown + layout.award_columns - 1) / layout.award_columns;
    double awards_height = (double)award_rows * (sizes.award + sizes.gap);
    double record = !room_keeps_rounds(dialog->frame->room) ? 0 : hud->compact ? 17 : 28;

    double space = room.height - record - sizes.headings - 2 * sizes.padding - sizes.gap -
                   awards_height - sizes.status - sizes.button;
    size_t rows = CLAMP((size_t)fmax(space / sizes.least_row, 0), 1, count);
    double row_height = floor(fmin(space / (double)rows, sizes.most_row));
    size_t page = own_place(&layout.standings, dialog->frame->room) / rows + dialog->pages_turned;
    layout.first = page % ((count + rows - 1) / rows) * rows;
    layout.end = MIN(layout.first + rows, layout.standings.count);

    layout.heading = hud->dialog_heading;
    if (!hud->compact) {
        double spare = space - (double)rows * row_height;
        layout.heading.y += spare / 2;
        room.y += spare / 2;
    }
    layout.panel = (Area){room.x, room.y, room.width,
                          sizes.headings + (double)rows * row_height + 2 * sizes.padding};
    layout.headings = (Area){room.x + sizes.padding, room.y + sizes.padding,
                             room.width - 2 * sizes.padding, sizes.headings};
    layout.first_row = (Area){layout.headings.x, layout.headings.y + sizes.headings,
                              layout.headings.width, row_height};
    layout.awards =
        (Area){room.x, room.y + layout.panel.height + sizes.gap, room.width, awards_height};
    layout.record = (Area){room.x, layout.awards.y + awards_height, room.width, record};
    layout.buttons = (Area){room.x, layout.record.y + record, room.width, sizes.button};
    layout.status = (Area){room.x, layout.buttons.y + sizes.button, room.width, sizes.status};
    if (sizes.status == 0) {
        layout.status = (Area){room.x, layout.buttons.y, 190, sizes.button};
        layout.buttons.x += layout.status.width;
        layout.buttons.width -= layout.status.width;
    }
    return layout;
}

static double least_width(const MenuItem *item)
{
    return (double)strlen(item->label) * LETTER_WIDTH + 14;
}

void results_menu(Dialog *dialog, Menu *menu)
{
    const RoomState *room = dialog->frame->room;
    ResultsLayout layout = results_layout_of(dialog);
    bool plays = campaign_has_player(room, room->own_number);
    MenuItem items[6];
    size_t count = 0;
    if (plays && room->campaign.status.may_go_on)
        items[count++] = (MenuItem){"go_on", "GO ON", .action = ACTION_VOTE, .index = VOTE_GO_ON};
    if (plays) {
        items[count++] =
            (MenuItem){"rematch", "REMATCH", .action = ACTION_VOTE, .index = VOTE_REMATCH};
        items[count++] = (MenuItem){"pass", "PASS", .action = ACTION_VOTE, .index = VOTE_ABSTAIN};
    }
    if (layout.end - layout.first < layout.standings.count)
        items[count++] = (MenuItem){"more", "MORE", .action = ACTION_NEXT_PAGE};

    double least = -BUTTON_GAP;
    for (size_t i = 0; i < count; i++)
        least += least_width(&items[i]) + BUTTON_GAP;
    /* Where these do not fit, the menu leads to the leaderboard, and that to the replay. */
    const char *replay = dialog->links_replays ? replay_of_last_round(room) : NULL;
    const MenuItem extras[] = {
        {replay ? "replay" : NULL, "WATCH", .action = ACTION_OPEN_REPLAY_LINK, .context = replay},
        {room_keeps_rounds(room) ? "leaderboard" : NULL, "TOP 10",
         .action = ACTION_OPEN_LEADERBOARD},
    };
    for (const MenuItem *extra = extras; extra < extras + COUNT_OF(extras); extra++) {
        if (extra->name && least + BUTTON_GAP + least_width(extra) <= layout.buttons.width) {
            items[count++] = *extra;
            least += BUTTON_GAP + least_width(extra);
        }
    }
    double spare = fmin((layout.buttons.width - least) / (double)MAX(count, 1), 110);
    Area area = layout.buttons;
    area.x += (area.width - least - spare * (double)count) / 2;
    for (size_t i = 0; i < count; i++) {
        area.width = least_width(&items[i]) + spare;
        items[i].area = area;
        items[i].disabled =
            items[i].action == ACTION_VOTE && campaign_own_build(room)->vote != VOTE_NONE;
        menu_add(menu, items[i]);
        area.x += area.width + BUTTON_GAP;
    }
}

void results_act(Dialog *dialog, MenuAction action, const MenuItem *item)
{
    if (action == ACTION_VOTE)
        client_choose(dialog->client, (Choice){.type = CHOICE_VOTE, .value = (uint8_t)item->index});
    else if (action == ACTION_NEXT_PAGE)
        dialog->pages_turned++;
}
