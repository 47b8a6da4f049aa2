#include "client/game/view/campaign_layout.h"
#include "tests/support/test.h"

#include <math.h>

static void assert_apart(const HudLayout *layout, const Area *areas, size_t count)
{
    Viewport viewport = layout->viewport;
    for (size_t i = 0; i < count; i++) {
        if (areas[i].width == 0)
            continue;
        assert_true(areas[i].width > 0 && areas[i].height > 0);
        assert_between(areas[i].x, 0, viewport.width - areas[i].width);
        assert_between(areas[i].y, 0, viewport.height - areas[i].height);
        for (size_t j = 0; j < i; j++)
            if (areas[j].width > 0 && area_overlaps(areas[i], areas[j]))
                fail_msg("areas %zu and %zu overlap at %g by %g", j, i, viewport.width,
                         viewport.height);
    }
}

static void assert_parts_are_apart(const HudLayout *layout)
{
    const Area *buttons = layout->buttons, *pads = layout->aim_pads;
    const Area playing[] = {
        layout->supplies,    layout->round,         layout->score,
        layout->feed,        layout->minimap,       layout->chat,
        layout->draft,       layout->notice,        layout->compact ? (Area){0} : layout->card,
        layout->move_pad,    pads[WEAPON_BOLT],     pads[WEAPON_LOB],
        buttons[TOUCH_MENU], buttons[TOUCH_SCORES], buttons[TOUCH_CHAT],
        buttons[TOUCH_SEND], buttons[TOUCH_CANCEL], buttons[TOUCH_MARKER],
        layout->cylinder,
    };
    assert_apart(layout, playing, COUNT_OF(playing));
    const Area scores[] = {layout->supplies,   layout->round,       layout->score,
                           layout->scoreboard, buttons[TOUCH_MENU], buttons[TOUCH_SCORES],
                           buttons[TOUCH_CHAT]};
    assert_apart(layout, scores, COUNT_OF(scores));
}

static void for_every_window(void (*check)(const HudLayout *layout))
{
    for (int width = 320; width <= 2600; width += 20) {
        for (int height = 240; height <= 1500; height += 20) {
            PixelSize size = {width, height};
            Area shown = letterbox_reflow(size, size).shown;
            for (int flags = 0; flags < 4; flags++) {
                Viewport viewport = {round(shown.width), round(shown.height), .touch = flags & 1};
                HudLayout layout = hud_layout_of(viewport, flags & 2);
                check(&layout);
                layout = campaign_layout_of(viewport, flags & 2, false);
                check(&layout);
            }
        }
    }
}

TEST(the_parts_stay_in_any_window_and_off_each_other)
{
    for_every_window(assert_parts_are_apart);
}

static void assert_boss_and_dialog_are_apart(const HudLayout *layout)
{
    const Area *buttons = layout->buttons;
    const Area fight[] = {layout->supplies, layout->boss,
                          layout->compact ? (Area){0} : layout->score, layout->cylinder,
                          buttons[TOUCH_CHAT]};
    assert_apart(layout, fight, COUNT_OF(fight));
    HudLayout with = campaign_layout_of(layout->viewport, !layout->compact, true);
    const Area dialog[] = {
        with.dialog_heading,     with.dialog, with.chat, with.draft, with.buttons[TOUCH_CHAT],
        with.buttons[TOUCH_MENU]};
    assert_apart(&with, dialog, COUNT_OF(dialog));
}

TEST(the_boss_bar_and_a_dialog_have_room_in_any_window)
{
    for_every_window(assert_boss_and_dialog_are_apart);
}

static void assert_player_is_clear(const HudLayout *layout)
{
    Viewport viewport = layout->viewport;
    if (layout->buttons[TOUCH_SEND].width > 0)
        return;
    Area player = area_around((Pixel){viewport.width / 2, viewport.height / 2}, 32, 32);
    const Area parts[] = {layout->feed,   layout->minimap, layout->chat,
                          layout->notice, layout->card,    layout->cylinder};
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        assert_false(area_overlaps(parts[i], player));
}

TEST(nothing_covers_the_player)
{
    for_every_window(assert_player_is_clear);
}

static void assert_buttons_suit_the_device(const HudLayout *layout)
{
    int count = 0;
    for (int i = TOUCH_MENU; i < TOUCH_BUTTON_COUNT; i++)
        count += layout->buttons[i].width >= 44 && layout->buttons[i].height >= 44;
    assert_int_equal(count, layout->viewport.touch ? 3 + (layout->cylinder.width > 0) : 0);
}

TEST(only_a_touch_screen_has_buttons_and_a_finger_can_hit_them)
{
    for_every_window(assert_buttons_suit_the_device);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_parts_stay_in_any_window_and_off_each_other),
        cmocka_unit_test(the_boss_bar_and_a_dialog_have_room_in_any_window),
        cmocka_unit_test(nothing_covers_the_player),
        cmocka_unit_test(only_a_touch_screen_has_buttons_and_a_finger_can_hit_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
