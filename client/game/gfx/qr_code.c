#include "client/game/gfx/qr_code.h"

#include <qrencode.h>

enum { QUIET_MODULES = 4 };

/* A screen is never torn or stained, so larger modules help more than error correction would. */
void qr_code_encode(QrCode *code, const char *text)
{
    QRcode *made = QRcode_encodeString8bit(text, 0, QR_ECLEVEL_L);
    ASSERT(made && made->width <= QR_MAX_MODULES);
    code->modules = made->width;
    for (int y = 0; y < made->width; y++)
        for (int x = 0; x < made->width; x++)
            code->dark[y][x] = made->data[y * made->width + x] & 1;
    QRcode_free(made);
}

void qr_code_draw(const QrCode *code, const Canvas *canvas, Area square)
{
    canvas_fill(canvas, square, (Colour){255, 255, 255, SDL_ALPHA_OPAQUE});
    SDL_Rect whole = canvas_output_rect(canvas, square);
    int size = MAX(MIN(whole.w, whole.h) / (code->modules + 2 * QUIET_MODULES), 1);
    int left = whole.x + (whole.w - size * code->modules) / 2;
    int top = whole.y + (whole.h - size * code->modules) / 2;
    SDL_SetRenderDrawColor(canvas->renderer, 0, 0, 0, SDL_ALPHA_OPAQUE);
    for (int y = 0; y < code->modules; y++) {
        SDL_Rect row[QR_MAX_MODULES];
        int count = 0;
        for (int x = 0; x < code->modules; x++)
            if (code->dark[y][x])
                row[count++] = (SDL_Rect){left + x * size, top + y * size, size, size};
        SDL_RenderFillRects(canvas->renderer, row, count);
    }
}
