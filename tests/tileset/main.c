/* Prints the picture of the Tiled tileset, maps/template/arcfire.png, from the game's own sprites.
 * It has a row for each look, and then one of markers. Maps refer to tiles by their positions, so
 * none may move. */
#include "client/game/gfx/palette.h"
#include "client/game/sprites/sprite.h"

#include <arpa/inet.h>
#include <stdio.h>
#include <zlib.h>

enum { ART = 16, SCALE = 2, SIDE = ART * SCALE, COLUMNS = 8, ROWS = SCENERY_COUNT + 1 };
enum { CHANNELS = 4, OPAQUE = 255, PLAYER_COLOUR = 1 };

/* As PNG has them: each row opens with a byte for its filter, which is none. */
static uint8_t rows[ROWS * SIDE][1 + COLUMNS * SIDE * CHANNELS];
static SheetIndex sheets;

typedef struct TilePart {
    int column;
    Sprite sprite;
    int frame, down; /* the second is in the art's pixels, from the tile's middle */
} TilePart;

static const TilePart arena_parts[] = {
    {0, SPRITE_WALL_TOP, 0, 0}, {0, SPRITE_WALL_FACE, 0, ART / 4}, {1, SPRITE_WALL_TOP, 0, 0},
    {2, SPRITE_CRATE, 0, 0},    {3, SPRITE_FLOOR, 0, 0},           {4, SPRITE_FLOOR, 2, 0},
    {5, SPRITE_FLOOR, 4, 0},    {6, SPRITE_FLOOR, 1, 0},           {6, SPRITE_FLOOR_DETAIL, 0, 0},
    {7, SPRITE_FLOOR, 3, 0},    {7, SPRITE_FLOOR_DETAIL, 8, 0},
};

static const TilePart markers[] = {
    {0, SPRITE_PLAYER_FRONT, 0, 0},
    {1, SPRITE_SKULL, 0, 0},
    {2, SPRITE_FIRST_ENEMY + ENEMY_PATROLLER, 0, 0},
    {3, SPRITE_FIRST_ENEMY + ENEMY_CHASER, 0, 0},
    {4, SPRITE_FIRST_ENEMY + ENEMY_DODGER, 0, 0},
    {5, SPRITE_FIRST_ENEMY + ENEMY_SMASHER, 0, 0},
};

static void blend(uint8_t *pixel, Colour colour)
{
    uint8_t over[] = {colour.r, colour.g, colour.b};
    int under = pixel[3] * (OPAQUE - colour.a) / OPAQUE, alpha = colour.a + under;
    for (int i = 0; alpha > 0 && i < 3; i++)
        pixel[i] = (uint8_t)((over[i] * colour.a + pixel[i] * under) / alpha);
    pixel[3] = (uint8_t)alpha;
}

static void draw(int row, TilePart part, Scenery scenery)
{
    SheetSprite art;
    bool found = sprite_find_art(part.sprite, &sheets, &art);
    ASSERT(found);
    for (int i = 0; i < SIDE * SIDE; i++) {
        int x = i % SIDE / SCALE - (ART - art.width) / 2;
        int y = i / SIDE / SCALE - (ART - art.height) / 2 - part.down;
        if (x < 0 || y < 0 || x >= art.width || y >= art.height)
            continue;
        char code = sheet_sprite_code(&art, part.frame % art.frames, x, y);
        blend(&rows[row * SIDE + i / SIDE][1 + (part.column * SIDE + i % SIDE) * CHANNELS],
              colour_code_follows_player(code) ? colour_of_code(code, PLAYER_COLOUR)
                                               : scenery_colour(scenery, code));
    }
}

static void print_chunk(const char *type, const void *bytes, uInt size)
{
    uint32_t length = htonl(size);
    uint32_t check = htonl((uint32_t)crc32(crc32(0, (const Bytef *)type, 4), bytes, size));
    fwrite(&length, sizeof length, 1, stdout);
    fputs(type, stdout);
    fwrite(bytes, 1, size, stdout);
    fwrite(&check, sizeof check, 1, stdout);
}

static void print_png(void)
{
    enum { HEADER_BYTES = 13, BITS = 8, RGBA = 6 };
    struct {
        uint32_t width, height;
        uint8_t format[5];
    } header = {htonl(COLUMNS * SIDE), htonl(ROWS * SIDE), {BITS, RGBA}};
    static uint8_t packed[2 * sizeof rows];
    uLongf size = sizeof packed;
    int status = compress2(packed, &size, (const Bytef *)rows, sizeof rows, Z_BEST_COMPRESSION);
    ASSERT(status == Z_OK);
    fputs("\x89PNG\r\n\x1a\n", stdout);
    print_chunk("IHDR", &header, HEADER_BYTES);
    print_chunk("IDAT", packed, (uInt)size);
    print_chunk("IEND", "", 0);
}

int main(void)
{
    palette_select(false);
    sheet_index_build(&sheets);
    for (Scenery scenery = 0; scenery < SCENERY_COUNT; scenery++) {
        for (size_t i = 0; i < COUNT_OF(arena_parts); i++) {
            TilePart part = arena_parts[i];
            part.sprite = sprite_in_scenery(part.sprite, scenery);
            draw((int)scenery, part, scenery);
        }
    }
    for (size_t i = 0; i < COUNT_OF(markers); i++)
        draw(SCENERY_COUNT, markers[i], SCENERY_USUAL);
    print_png();
    return fflush(stdout) != 0;
}
