/* Everything is drawn on a canvas of one size, which is then scaled to fit the window, with bars
 * at two sides. So a large window shows no more of the world than a small one. */
#pragma once

#include "common/rules/view.h"

enum {
    PIXELS_PER_UNIT = 32,
    CANVAS_WIDTH = 2 * VIEW_HALF_WIDTH * PIXELS_PER_UNIT / FIXED_ONE,
    CANVAS_HEIGHT = 2 * VIEW_HALF_HEIGHT * PIXELS_PER_UNIT / FIXED_ONE,
};

/* A place in pixels: on the canvas, unless its name or comment says otherwise. */
typedef struct Pixel {
    double x, y;
} Pixel;

typedef struct Size {
    int width, height;
} Size;

/* Where the canvas lies on the output, in the display's real pixels. */
typedef struct Letterbox {
    Pixel origin;
    double scale;
    /* Real pixels to one of the points that the mouse is reported in: 2 on a dense display. */
    Pixel density;
} Letterbox;

/* `window` is in points, and `output` is the same window in real pixels. */
Letterbox letterbox_fit(Size window, Size output);

Pixel letterbox_to_output(const Letterbox *letterbox, Pixel at);

/* From the mouse's position in the window. Over a bar, the result is off the canvas. */
Pixel letterbox_from_window(const Letterbox *letterbox, Pixel cursor);

static inline Pixel pixel_offset(Pixel at, double x, double y)
{
    return (Pixel){at.x + x, at.y + y};
}
