#include "client/game/dialogs/pick.h"

#include "client/game/view/campaign_view.h"
#include "common/campaign/upgrade_stats.h"

#include <math.h>

enum { INSTRUCTIONS_HEIGHT = 26, BULLETS_IN_A_ROW = 7 };

/* The countdown is that of the drawn time, which is behind the server's. */
static const double last_chance_seconds = 0.8;

static const Build *build_of(const Dialog *dialog)
{
    return campaign_own_build(dialog->frame->room);
}

/* The server takes only the first for each offer, so it is safe to send another. */
static void send_pick(Dialog *dialog)
{
    PickState *pick = &dialog->pick;
    client_choose(dialog->client, (Choice){CHOICE_PICK, pick->card, pick->bullet,
                                           .picks = build_of(dialog)->picks});
    pick->sent = true;
}

void pick_update(Dialog *dialog)
{
    if (dialog->pick.has_card && !dialog->pick.sent &&
        dialog->frame->countdown_seconds < last_chance_seconds)
        send_pick(dialog);
}

void pick_act(Dialog *dialog, MenuAction action, const MenuItem *item)
{
    PickState *pick = &dialog->pick;
    const Build *build = build_of(dialog);
    if (action == ACTION_TAKE_BACK) {
        pick->has_card = false;
    } else if (action == ACTION_PICK_CARD) {
        *pick =
            (PickState){true, (uint8_t)item->index,
                        (uint8_t)build_plainest_bullet(build, build->offer[item->index]), false};
    } else if (item && item->action == ACTION_PICK_BULLET) {
        pick->bullet = (uint8_t)item->index;
        if (action == ACTION_PICK_BULLET)
            send_pick(dialog);
    }
}

void pick_move_focus(const Dialog *dialog, Menu *menu, MenuAction action)
{
    if (action == ACTION_PICK_CARD)
        menu_focus_on(menu, menu->items[OFFER_CARDS + dialog->pick.bullet].name);
    else if (action == ACTION_TAKE_BACK)
        menu_focus_on(menu, menu->items[dialog->pick.card].name);
}

/* The cards are side by side, or in a narrow viewport one above the other. */
static void add_cards(const Build *build, Menu *menu, Area area, double gap, bool stacked)
{
    for (size_t i = 0; i < OFFER_CARDS; i++) {
        Area card = area;
        double step = ((stacked ? area.height : area.width) + gap) / OFFER_CARDS;
        *(stacked ? &card.y : &card.x) += (double)i * step;
        *(stacked ? &card.height : &card.width) = step - gap;
        menu_add(menu, (MenuItem){menu_text(menu, "card:%zu", i + 1), upgrade_name(build->offer[i]),
                                  ITEM_ROW, card, ACTION_PICK_CARD, .index = i,
                                  .disabled = build_plainest_bullet(build, build->offer[i]) < 0});
    }
}

static void add_bullets(const Dialog *dialog, Menu *menu, Area area, size_t rows, double gap)
{
    const Build *build = build_of(dialog);
    size_t columns = (build->count + rows - 1) / rows;
    double pitch = fmin((area.width + gap) / (double)columns, 88);
    double row_step = (area.height + gap) / (double)rows;
    area.x += (area.width + gap - pitch * (double)columns) / 2;
    for (size_t i = 0; i < build->count; i++) {
        size_t row = i / columns;
        Area slot = {area.x + (double)(i % columns) * pitch, area.y + (double)row * row_step,
                     pitch - gap, row_step - gap};
        bool open = dialog->pick.has_card &&
                    upgrades_can_take(build->bullets[i], build->offer[dialog->pick.card]);
        menu_add(menu, (MenuItem){menu_text(menu, "bullet:%zu", i + 1), "", ITEM_ROW, slot,
                                  ACTION_PICK_BULLET, .index = i, .disabled = !open});
    }
}

/* No bullet lies where a card does, so a double click cannot choose both. */
void pick_menu(Dialog *dialog, Menu *menu)
{
    const HudLayout *layout = &dialog->frame->layout;
    const Build *build = build_of(dialog);
    bool narrow = viewport_is_narrow(layout->viewport),
         small = narrow || viewport_is_short(layout->viewport);
    Area room = layout->dialog;
    room = area_around(area_centre(room), fmin(room.width, narrow ? 440 : 840), room.height);
    double gap = small ? 6 : 20, most_cards = narrow ? 354 : 280;
    size_t rows =
        MIN((build->count - 1) / (narrow ? BULLETS_IN_A_ROW : 2 * BULLETS_IN_A_ROW) + 1, 3);
    double bullets = rows > 1 ? 40.0 * (double)rows : small ? 62 : 96;
    double cards = fmin(room.height - bullets - INSTRUCTIONS_HEIGHT - gap, most_cards);
    /* On a tall phone, this brings them within reach of a thumb. */
    if (narrow)
        room.y += (room.height - cards - gap - bullets - INSTRUCTIONS_HEIGHT) / 2;
    add_cards(build, menu, (Area){room.x, room.y, room.width, cards}, gap, narrow);
    add_bullets(dialog, menu, (Area){room.x, room.y + cards + gap, room.width, bullets}, rows,
                small ? 4 : 8);
}
