/* The game is drawn on a canvas of a fixed size, which is scaled to fit the window, with black
 * bars on two sides. A large window therefore shows no more of the world than a small one. This
 * module converts between canvas, window and display coordinates. */
#pragma once

#include "common/rules/view.h"

enum {
    PIXELS_PER_UNIT = 32,
    CANVAS_WIDTH = 2 * VIEW_HALF_WIDTH * PIXELS_PER_UNIT / FIXED_ONE,
    CANVAS_HEIGHT = 2 * VIEW_HALF_HEIGHT * PIXELS_PER_UNIT / FIXED_ONE,
};

/* A position in pixels. It is on the canvas, unless its name or comment says otherwise. */
typedef struct Pixel {
    double x, y;
} Pixel;

typedef struct PixelSize {
    int width, height;
} PixelSize;

/* Where the canvas lies on the output, in the display's pixels. */
typedef struct Letterbox {
    Pixel origin;
    double scale;
    /* Display pixels to one of the points that the mouse is reported in: 2 on a dense display. */
    Pixel density;
} Letterbox;

/* `window` is in points, and `output` is the same window in display pixels. */
Letterbox letterbox_fit(PixelSize window, PixelSize output);

Pixel letterbox_to_output(const Letterbox *letterbox, Pixel at);

/* From the mouse's position in the window. Over a bar, the result is off the canvas. */
Pixel letterbox_from_window(const Letterbox *letterbox, Pixel cursor);

static inline Pixel pixel_offset(Pixel at, double x, double y)
{
    return (Pixel){at.x + x, at.y + y};
}
