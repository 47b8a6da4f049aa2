#include "client/game/gfx/shapes.h"

#include <math.h>

enum { DOT = 2, RIM = 2 * DOT };

/* Half the width, in whole dots, of the row of a disc that is `row` rows below its middle. */
static int half_row(double radius, int row)
{
    double dots = radius / DOT, y = row + 0.5;
    return fabs(y) < dots ? (int)(sqrt(dots * dots - y * y) + 0.5) : 0;
}

void shape_ring(const Canvas *canvas, Pixel centre, double inner, double outer, Colour colour)
{
    if (colour.a == 0 ||
        !area_overlaps(area_around(centre, 2 * outer, 2 * outer), canvas_area(canvas)))
        return;
    centre = (Pixel){round(centre.x), round(centre.y)};
    int rows = (int)ceil(outer / DOT);
    for (int row = -rows, next; row < rows; row = next) {
        int wide = half_row(outer, row), narrow = half_row(inner, row);
        /* Rows that are alike make one rectangle. */
        next = row + 1;
        while (next < rows && half_row(outer, next) == wide && half_row(inner, next) == narrow)
            next++;
        Area left = {centre.x - wide * DOT, centre.y + row * DOT,
                     (narrow > 0 ? wide - narrow : 2 * wide) * DOT, (next - row) * DOT};
        canvas_fill(canvas, left, colour);
        if (narrow > 0)
            canvas_fill(canvas, (Area){centre.x + narrow * DOT, left.y, left.width, left.height},
                        colour);
    }
}

void shape_dotted_line(const Canvas *canvas, Pixel from, Pixel to, Dots dots)
{
    double length = fmax(hypot(to.x - from.x, to.y - from.y), 1);
    for (int i = 0; i * dots.spacing <= length; i++) {
        double share = i * dots.spacing / length;
        Pixel at = {from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
        canvas_fill(canvas, area_around(at, dots.side, dots.side), dots.colour);
    }
}

void shape_dotted_circle(const Canvas *canvas, Pixel centre, double radius, double shift, Dots dots)
{
    int count = (int)lround(2 * M_PI * radius / dots.spacing);
    for (int i = 0; i < count; i++) {
        double angle = 2 * M_PI * (i + shift) / count;
        Pixel at = pixel_offset(centre, radius * cos(angle), radius * sin(angle));
        canvas_fill(canvas, area_around(at, dots.side, dots.side), dots.colour);
    }
}

typedef struct Span {
    double left, right;
} Span;

/* `top` is the upper end of the path. */
static Span swept_row(Pixel top, Pixel bottom, double half, double y)
{
    double fall = fmax(bottom.y - top.y, 0.001);
    double first = top.x + (bottom.x - top.x) * CLAMP((y - half - top.y) / fall, 0, 1);
    double last = top.x + (bottom.x - top.x) * CLAMP((y + half - top.y) / fall, 0, 1);
    return (Span){DOT * round((fmin(first, last) - half) / DOT),
                  DOT * round((fmax(first, last) + half) / DOT)};
}

void shape_swept_square(const Canvas *canvas, Pixel from, Pixel to, double side, Colour fill,
                        Colour rim)
{
    Pixel top = from.y < to.y ? from : to, bottom = from.y < to.y ? to : from;
    double half = side / 2;
    int rows = (int)lround((bottom.y - top.y + side) / RIM);
    for (int row = 0; row < rows; row++) {
        double y = round(top.y - half) + row * RIM;
        Span whole = swept_row(top, bottom, half, y + RIM / 2.0);
        Span inside = swept_row(top, bottom, half - RIM, y + RIM / 2.0);
        if (row == 0 || row == rows - 1)
            inside = (Span){whole.right, whole.right};
        canvas_fill(canvas, (Area){whole.left, y, inside.left - whole.left, RIM}, rim);
        canvas_fill(canvas, (Area){inside.left, y, inside.right - inside.left, RIM}, fill);
        canvas_fill(canvas, (Area){inside.right, y, whole.right - inside.right, RIM}, rim);
    }
}

void shape_triangle(const Canvas *canvas, Pixel centre, double height, int way, Colour colour)
{
    int columns = (int)ceil(height / (2 * DOT));
    for (int i = 0; i < columns; i++) {
        Pixel at = pixel_offset(centre, way * DOT * (i - (columns - 1) / 2.0), 0);
        canvas_fill(canvas, area_around(at, DOT, height - 2 * DOT * i), colour);
    }
}
