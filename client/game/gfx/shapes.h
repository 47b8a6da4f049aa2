/* Shapes whose size is known only in play, such as the reach of a blast. They are built of square
 * dots, like the rest of the pixel art. Lengths are in canvas pixels. */
#pragma once

#include "client/game/gfx/canvas.h"

/* A row of separate squares. */
typedef struct Dots {
    double side, spacing;
    Colour colour;
} Dots;

/* What lies between two radii. With an inner radius of 0 it is a disc. */
void shape_ring(const Canvas *canvas, Pixel centre, double inner, double outer, Colour colour);

/* The first dot is at `from`. */
void shape_dotted_line(const Canvas *canvas, Pixel from, Pixel to, Dots dots);

/* `shift` moves the dots clockwise, by that many of their spacings. */
void shape_dotted_circle(const Canvas *canvas, Pixel centre, double radius, double shift,
                         Dots dots);

/* All that an upright square covers as it slides from one point to the other. */
void shape_swept_square(const Canvas *canvas, Pixel from, Pixel to, double side, Colour fill,
                        Colour rim);

/* It points right if `way` is 1, and left if it is -1. */
void shape_triangle(const Canvas *canvas, Pixel centre, double height, int way, Colour colour);
