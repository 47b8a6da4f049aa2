/* Makes a QR code of a text, and draws it so that a camera can read it. */
#pragma once

#include "client/game/gfx/canvas.h"

/* Version 18, the largest that is made here, has 89 modules a side and holds 718 bytes. */
enum { QR_MAX_MODULES = 89, QR_MAX_TEXT_BYTES = 718 };

typedef struct QrCode {
    int modules; /* along a side */
    bool dark[QR_MAX_MODULES][QR_MAX_MODULES];
} QrCode;

/* The text must not be empty, nor longer than QR_MAX_TEXT_BYTES. */
void qr_code_encode(QrCode *code, const char *text);

/* Fills a square with white, and draws the code in its middle in black, with the standard's quiet
 * zone around it. Every module is the same whole number of the display's pixels. */
void qr_code_draw(const QrCode *code, const Canvas *canvas, Area square);
