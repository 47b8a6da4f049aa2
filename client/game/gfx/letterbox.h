/* A letterbox says where a canvas lies in the window, and converts between canvas, window and
 * display coordinates. The world's canvas has a fixed size, so a large window shows no more of the
 * world than a small one. It is either fitted inside the window, between black bars, or made to
 * cover the window and cropped. */
#pragma once

#include "common/rules/view.h"

enum {
    PIXELS_PER_UNIT = 32,
    CANVAS_WIDTH = 2 * VIEW_HALF_WIDTH * PIXELS_PER_UNIT / FIXED_ONE,
    CANVAS_HEIGHT = 2 * VIEW_HALF_HEIGHT * PIXELS_PER_UNIT / FIXED_ONE,
};

/* A canvas from letterbox_reflow is at least as large as one of these two shapes. */
enum { LANDSCAPE_WIDTH = 640, LANDSCAPE_HEIGHT = 320, PORTRAIT_WIDTH = 360, PORTRAIT_HEIGHT = 560 };

/* A position in pixels. It is on the canvas, unless its name or comment says otherwise. */
typedef struct Pixel {
    double x, y;
} Pixel;

typedef struct PixelSize {
    int width, height;
} PixelSize;

typedef struct Area {
    double x, y, width, height;
} Area;

typedef struct Letterbox {
    /* Where the canvas lies on the output, in the display's pixels. */
    Pixel origin;
    double scale;
    /* Display pixels to one of the points that the mouse is reported in: 2 on a dense display. */
    Pixel density;
    PixelSize window; /* in points */
    Area shown;       /* the part of the canvas that is in the window */
} Letterbox;

/* In all three, `window` is in points, and `output` is the same window in display pixels. */
Letterbox letterbox_fit(PixelSize window, PixelSize output);
Letterbox letterbox_cover(PixelSize window, PixelSize output);

/* A canvas in the window's own shape, for text and buttons. It grows with a large window as a
 * fitted one does, but in a small one its pixel stays the size of a point. */
Letterbox letterbox_reflow(PixelSize window, PixelSize output);

Pixel letterbox_to_output(const Letterbox *letterbox, Pixel at);
Area letterbox_to_window(const Letterbox *letterbox, Area area);

/* From the mouse's position in the window. Over a bar, the result is off the canvas. */
Pixel letterbox_from_window(const Letterbox *letterbox, Pixel cursor);

/* From a finger's position, which SDL gives as shares of the window's width and height. */
Pixel letterbox_from_finger(const Letterbox *letterbox, double across, double down);

/* The same spot in the window, on another canvas. */
Pixel letterbox_convert(const Letterbox *from, const Letterbox *to, Pixel at);

static inline Pixel pixel_offset(Pixel at, double x, double y)
{
    return (Pixel){at.x + x, at.y + y};
}

static inline Area area_around(Pixel centre, double width, double height)
{
    return (Area){centre.x - width / 2, centre.y - height / 2, width, height};
}

static inline Pixel area_centre(Area area)
{
    return (Pixel){area.x + area.width / 2, area.y + area.height / 2};
}

static inline bool area_contains(Area area, Pixel at)
{
    return at.x >= area.x && at.x < area.x + area.width && at.y >= area.y &&
           at.y < area.y + area.height;
}

static inline bool area_overlaps(Area a, Area b)
{
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}
