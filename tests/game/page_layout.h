/* The shapes of device that the page is tried at, and checks of what it shows there. */
#pragma once

#include "tests/game/fake_page.h"

typedef struct DeviceShape {
    PixelSize size;
    int keyboard_height; /* 0 for one with a mouse and keys */
} DeviceShape;

enum { SHAPE_COUNT = 7 };
extern const DeviceShape shapes[SHAPE_COUNT];

FakePage *open_on(const DeviceShape *shape, ServerDesc server, const char *name);

/* Each item is inside the window, large enough to touch, and clear of the others. `name` is for
 * page_look. */
void assert_menu_fits(FakePage *page, const DeviceShape *shape, const char *name);
void assert_field_is_above_keyboard(const FakePage *page, const DeviceShape *shape);
