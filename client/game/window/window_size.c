#include "client/game/window/window_size.h"

#include <math.h>

enum { SMALLEST_FRACTION = 4 };

/* A window manager can report the new size a moment before it says that it has maximised. */
static const Micros report_gap = 250 * MILLISECOND;

static bool is_same(PixelSize a, PixelSize b)
{
    return a.width == b.width && a.height == b.height;
}

PixelSize window_size_least(void)
{
    return (PixelSize){CANVAS_WIDTH / SMALLEST_FRACTION, CANVAS_HEIGHT / SMALLEST_FRACTION};
}

PixelSize window_size_fit(PixelSize remembered, PixelSize room)
{
    PixelSize size = remembered, least = window_size_least();
    if (size.width <= 0 || size.height <= 0)
        size = (PixelSize){CANVAS_WIDTH, CANVAS_HEIGHT};
    double scale =
        fmin(fmin((double)room.width / size.width, (double)room.height / size.height), 1);
    return (PixelSize){MAX((int)lround(size.width * scale), least.width),
                       MAX((int)lround(size.height * scale), least.height)};
}

SizeMemory size_memory_start(PixelSize remembered, PixelSize opened)
{
    return (SizeMemory){opened, remembered, remembered, remembered, 0};
}

void size_memory_update(SizeMemory *memory, PixelSize size, bool imposed, Micros now)
{
    if (imposed) {
        if (is_same(size, memory->remembered) && now - memory->changed_at < report_gap)
            memory->remembered = memory->earlier;
        return;
    }
    /* An evening on a small display must not shrink the window on the usual one. */
    PixelSize chosen = is_same(size, memory->opened) ? memory->remembered_at_opening : size;
    if (is_same(chosen, memory->remembered))
        return;
    memory->earlier = memory->remembered;
    memory->remembered = chosen;
    memory->changed_at = now;
}
