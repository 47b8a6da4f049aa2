#include "client/game/dialogs/parts.h"
#include "client/game/dialogs/pick.h"
#include "client/game/hud/campaign/bullet_slot.h"
#include "client/game/sprites/upgrade_look.h"
#include "client/game/view/campaign_view.h"
#include "client/game/view/hud_style.h"
#include "common/campaign/upgrade_stats.h"

#include <math.h>

enum { TALL_CARD = 180, LEVEL_HEIGHT = 20, HURRY_SECONDS = 5 };

typedef struct Card {
    Upgrade upgrade;
    Label name;
    char about[UPGRADE_TEXT_SIZE];
    Problem level;
    Colour colour;
} Card;

static void draw_heading(const Dialog *dialog)
{
    const FrameView *frame = dialog->frame;
    Area area = frame->layout.dialog_heading;
    bool compact = frame->layout.compact;
    int seconds = countdown_of(frame);
    Pixel at = {area_centre(area).x, area.y + (compact ? 26 : 54)};
    font_print(frame->font, at,
               (TextStyle){compact ? 20 : 40, palette.flame, ALIGN_CENTRE, .pixel = true}, "%s",
               dialog->pick.has_card ? "WHICH BULLET GETS IT?" : "CHOOSE AN UPGRADE");

    Area bar = area_around(pixel_offset(at, 0, 5), fmin(area.width - 24, 480), compact ? 4 : 6);
    canvas_fill(frame->canvas, bar, palette.empty);
    bar.width *= CLAMP(
        frame->countdown_seconds * TICK_HZ / MAX(frame->room->rules.campaign.pick_ticks, 1), 0, 1);
    canvas_fill(frame->canvas, bar, seconds <= HURRY_SECONDS ? palette.fire : palette.notice);

    Label others = campaign_choosers(frame);
    TextStyle style = {compact ? 13 : 16, palette.text, ALIGN_CENTRE, .max_width = (int)area.width};
    at.y += compact ? 28 : 34;
    if (others.text[0] && area.width < 480)
        font_print(frame->font, at, style, "%d s. Choosing: %s", seconds, others.text);
    else if (others.text[0])
        font_print(frame->font, at, style, "%d s left. Still choosing: %s", seconds, others.text);
    else
        font_print(frame->font, at, style, "%d s left", seconds);
}

/* The bullet on which the card would go, as things stand. */
static int bullet_in_view(const Dialog *dialog, const Menu *menu, size_t card)
{
    const Build *build = campaign_own_build(dialog->frame->room);
    if (!dialog->pick.has_card || dialog->pick.card != card)
        return build_plainest_bullet(build, build->offer[card]);
    const MenuItem *hovered = menu_hovered(menu);
    return hovered && hovered->action == ACTION_PICK_BULLET ? (int)hovered->index
                                                            : dialog->pick.bullet;
}

static Card card_of(const Dialog *dialog, const Menu *menu, size_t index)
{
    const RoomState *room = dialog->frame->room;
    const Build *build = campaign_own_build(room);
    Upgrade upgrade = build->offer[index];
    Card card = {upgrade, label_in_capitals(upgrade_name(upgrade)),
                 .colour = upgrade_colour(upgrade)};
    int bullet = bullet_in_view(dialog, menu, index), strongest = -1;
    int32_t level =
        bullet < 0 ? UPGRADE_MAX_LEVEL : upgrades_level(build->bullets[bullet], upgrade) + 1;
    upgrade_describe(&room->rules, upgrade, level, card.about);

    int32_t most = level;
    for (int i = 0; i < (int)build->count; i++) {
        int32_t reached = upgrades_level(build->bullets[i], upgrade) + 1;
        if (reached > most && reached <= UPGRADE_MAX_LEVEL) {
            most = reached;
            strongest = i;
        }
    }
    if (bullet < 0)
        problem_set(&card.level, "Every bullet has level %d", level);
    else if (strongest >= 0)
        problem_set(&card.level, "Level %d (%d on bullet %d)", level, most, strongest + 1);
    else if (level > 1)
        problem_set(&card.level, "Level %d on bullet %d", level, bullet + 1);
    else
        problem_set(&card.level, "Level 1");
    return card;
}

static void draw_tall_card(const Dialog *dialog, const Card *card, Area area)
{
    enum { PADDING = 12 };
    bool large = area.height >= 250;
    const FrameView *frame = dialog->frame;
    Area picture = {area.x + 2, area.y + 2, area.width - 4, large ? 104 : 56};
    canvas_fill(frame->canvas, picture, colour_between(palette.outline, card->colour, 0.2));
    canvas_disc(frame->canvas, area_centre(picture), large ? 45 : 24,
                colour_between(palette.outline, card->colour, 0.36),
                colour_between(palette.outline, card->colour, 0.6));
    atlas_draw(dialog->atlas, upgrade_sprite(card->upgrade), area_centre(picture),
               (Pose){.scale = large ? 5 : 3});
    double top = picture.y + picture.height,
           bottom = area.y + area.height - LEVEL_HEIGHT - (large ? 10 : 4);
    Area text = {area.x + PADDING, top + 4, area.width - 2 * PADDING, large ? 44 : 26};
    print_within(frame->font, text,
                 (TextStyle){large && area.width >= 200 ? 30 : 20, card->colour, ALIGN_CENTRE,
                             .pixel = true},
                 card->name.text);
    top = text.y + text.height;
    print_fitted(frame->font, (Area){text.x, top, text.width, bottom - top},
                 (TextStyle){large ? 17 : 15, palette.text, .align = ALIGN_CENTRE}, card->about);
    print_within(frame->font, (Area){text.x, bottom, text.width, LEVEL_HEIGHT},
                 (TextStyle){14, palette.notice, .align = ALIGN_CENTRE}, card->level.text);
}

static void draw_low_card(const Dialog *dialog, const Card *card, Area area)
{
    enum { BAND_HEIGHT = 30, PADDING = 9 };
    const FrameView *frame = dialog->frame;
    Area band = {area.x + 2, area.y + 2, area.width - 4, BAND_HEIGHT};
    canvas_fill(frame->canvas, band, colour_between(palette.outline, card->colour, 0.24));
    atlas_draw(dialog->atlas, upgrade_sprite(card->upgrade),
               (Pixel){band.x + 18, area_centre(band).y}, (Pose){0});
    print_within(frame->font, (Area){band.x + 36, band.y, band.width - 36, band.height},
                 (TextStyle){20, card->colour, .pixel = true}, card->name.text);
    double top = band.y + band.height + 3, bottom = area.y + area.height - LEVEL_HEIGHT - 2;
    print_fitted(frame->font, (Area){area.x + PADDING, top, area.width - 2 * PADDING, bottom - top},
                 (TextStyle){.size = 15, .colour = palette.text}, card->about);
    print_within(frame->font,
                 (Area){area.x + PADDING, bottom, area.width - 2 * PADDING, LEVEL_HEIGHT},
                 (TextStyle){.size = 12, .colour = palette.notice}, card->level.text);
}

static void draw_card(const Dialog *dialog, const Menu *menu, const MenuItem *item)
{
    const FrameView *frame = dialog->frame;
    Card card = card_of(dialog, menu, item->index);
    Area area = item->area;
    bool chosen = dialog->pick.has_card && dialog->pick.card == item->index;
    bool lit = item_is_lit(dialog, menu, item);
    if (chosen || lit)
        draw_plate(frame->canvas, area_around(area_centre(area), area.width + 4, area.height + 4),
                   palette.outline, chosen ? card.colour : palette.flame);
    draw_plate(frame->canvas, area,
               colour_between(palette.outline, palette.empty, lit ? 0.4 : 0.22),
               chosen ? card.colour
               : lit  ? palette.flame
                      : palette.empty);
    (area.height >= TALL_CARD ? draw_tall_card : draw_low_card)(dialog, &card, area);
    if (!dialog->pick.has_card)
        draw_number_cap(frame, (Pixel){area.x + area.width - 26, area.y + 6}, item->index + 1);
    if (item->disabled || (dialog->pick.has_card && !chosen && !lit))
        canvas_fill(frame->canvas, area, colour_faded(palette.outline, 0.55));
}

/* The one that is lit shows what it would become. */
static void draw_bullet(const Dialog *dialog, const Menu *menu, const MenuItem *item)
{
    const FrameView *frame = dialog->frame;
    const Build *build = campaign_own_build(frame->room);
    const PickState *pick = &dialog->pick;
    Upgrade upgrade = build->offer[pick->card];
    Upgrades upgrades = build->bullets[item->index];
    int32_t level = upgrades_level(upgrades, upgrade);
    bool lit = !item->disabled &&
               (item_is_lit(dialog, menu, item) || (pick->sent && pick->bullet == item->index));
    Area area = item->area;
    Colour edge = item->disabled ? palette.empty : upgrade_colour(upgrade);
    if (lit) {
        upgrades = upgrades_with(upgrades, upgrade, level + 1);
        draw_plate(frame->canvas, area_around(area_centre(area), area.width + 4, area.height + 4),
                   palette.outline, palette.flame);
    }
    draw_plate(frame->canvas, area,
               colour_between(palette.outline, palette.empty, lit ? 0.6 : 0.35),
               lit ? palette.flame : edge);
    double foot = area.height < 50 ? 0 : area.height < 80 ? 18 : 26;
    draw_bullet_upgrades(frame->canvas, dialog->atlas,
                         (Area){area.x + 3, area.y + 4, area.width - 6, area.height - 6 - foot},
                         upgrades);
    if (foot == 0)
        return;
    Area label = {area.x + 2, area.y + area.height - foot - 2, area.width - 4, foot};
    canvas_fill(frame->canvas, label, colour_faded(palette.outline, 0.6));
    Problem text;
    if (pick->has_card && item->disabled)
        problem_set(&text, "full");
    else
        problem_set(&text, "%zu", item->index + 1);
    print_within(frame->font, label,
                 (TextStyle){foot > 20 ? 20 : 13,
                             item->disabled ? palette.faint_text : palette.notice, ALIGN_CENTRE,
                             .pixel = foot > 20},
                 text.text);
}

void pick_draw(const Dialog *dialog, const Menu *menu)
{
    const FrameView *frame = dialog->frame;
    draw_heading(dialog);
    for (const MenuItem *item = menu->items; item < menu->items + menu->count; item++)
        (item->action == ACTION_PICK_CARD ? draw_card : draw_bullet)(dialog, menu, item);
    Area last = menu->items[menu->count - 1].area, line = frame->layout.dialog;
    bool compact = frame->layout.compact, has_card = dialog->pick.has_card;
    line.y = last.y + last.height + (compact ? 2 : 10);
    line.height = 24;
    print_within(frame->font, line,
                 (TextStyle){compact ? 13 : 15, dialog->armed ? palette.faint_text : palette.notice,
                             .align = ALIGN_CENTRE},
                 dialog_instructions(dialog, has_card ? menu->count - OFFER_CARDS : OFFER_CARDS,
                                     has_card,
                                     has_card ? "Tap a bullet, or another card" : "Tap a card")
                     .text);
}
