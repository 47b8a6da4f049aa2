#include "tests/game/page_layout.h"

#include "tests/support/test.h"

const DeviceShape shapes[SHAPE_COUNT] = {
    {{390, 844}, 336}, {{844, 390}, 210}, {{360, 560}, 280}, {{640, 320}, 190},
    {{1440, 620}, 0},  {{900, 700}, 0},   {{420, 700}, 0},
};

void assert_menu_fits(FakePage *page, const DeviceShape *shape, const char *name)
{
    page_look(page, name);
    json_t *items = json_at(page->screen, "items"), *item, *other;
    assert_true(json_object_size(items) > 0);
    const char *key, *other_key;
    json_object_foreach (items, key, item) {
        Area area = page_item(page, key);
        assert_between(area.x, 0, shape->size.width - area.width);
        assert_between(area.y, 0, shape->size.height - area.height);
        /* The trace gives only a slider's track, though its whole row can be touched. */
        if (item != json_at(items, "volume"))
            assert_between(MIN(area.width, area.height), 44, 100);
        json_object_foreach (items, other_key, other)
            assert_true(other == item || !area_overlaps(area, page_item(page, other_key)));
    }
}

void assert_field_is_above_keyboard(const FakePage *page, const DeviceShape *shape)
{
    assert_true(page->typing);
    assert_between(page->field.y, 0, shape->size.height - shape->keyboard_height - page->field.h);
}

FakePage *open_on(const DeviceShape *shape, ServerDesc server, const char *name)
{
    FakePage *page = page_open(server, shape->size, name);
    page->settings.starts_with_touch = shape->keyboard_height > 0;
    return page;
}
